"""`solvent solve`. Only `group` and `settings` are quick to import; the rest bring the core."""
