"""Starting the service's processes: gunicorn, a private Redis, and all of them together."""
