"""The searches that `auto` runs on a kernel."""
