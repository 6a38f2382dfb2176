"""The shortest route that visits every stop once."""
