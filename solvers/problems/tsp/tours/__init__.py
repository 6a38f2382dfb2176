"""Searches that improve one tour."""
