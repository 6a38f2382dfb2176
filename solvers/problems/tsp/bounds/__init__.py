"""Proofs: lower bounds, and exact searches."""
