"""Readers of points, matrices and TSPLIB files."""
