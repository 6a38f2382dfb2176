"""Split a graph in two so that the most weight crosses."""
