"""Graphs as arrays, and every way of sending one. Shared by all kinds that take a graph."""
