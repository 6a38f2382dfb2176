"""The routes. Each view carries its own OpenAPI description; see `service.spec`."""
