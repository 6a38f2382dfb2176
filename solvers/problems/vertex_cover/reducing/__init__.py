"""Shrinking a graph to a kernel, without changing its optimum."""
