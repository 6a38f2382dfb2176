"""The Ising model behind Hopfield networks, max-cut and QUBO, and the searches on it."""
