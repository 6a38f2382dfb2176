"""One choice of an arm, from statistics that the client keeps."""
