"""From a position to the best move, for every game: requests, drivers of the searches, answers."""
