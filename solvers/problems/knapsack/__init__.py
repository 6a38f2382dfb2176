"""Choose the most valuable items that fit."""
