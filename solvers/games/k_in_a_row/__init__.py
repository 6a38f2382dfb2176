"""Tic-tac-toe, Connect Four, gomoku and all their kin."""
