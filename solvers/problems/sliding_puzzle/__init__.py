"""Slide tiles into the blank until they stand as the goal has them, in the fewest moves."""
