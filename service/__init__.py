"""The HTTP API and the `solvent` command."""
