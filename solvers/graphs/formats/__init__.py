"""A reader for each way of writing a graph down. `graphs.schema` lists them by name."""
