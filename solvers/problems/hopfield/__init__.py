"""Stable configurations of a Hopfield network."""
