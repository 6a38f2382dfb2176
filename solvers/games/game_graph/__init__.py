"""Games that users bring themselves, as a tree or a graph of states."""
