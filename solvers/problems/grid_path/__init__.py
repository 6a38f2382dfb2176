"""Cheapest ways between the cells of a grid."""
