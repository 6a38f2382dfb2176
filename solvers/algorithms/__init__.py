"""Each search written once, over a protocol that problems implement."""
