"""Pieces that the readers of all kinds share: text, tables, numbers, ids and schema fields."""
