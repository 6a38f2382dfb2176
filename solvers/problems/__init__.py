"""A folder for each kind: its schema and readers, its search, and its checker."""
