"""Quadratic optimisation over binary or spin variables."""
