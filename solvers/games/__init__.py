"""The games: each one's rules, knowledge and notation."""
