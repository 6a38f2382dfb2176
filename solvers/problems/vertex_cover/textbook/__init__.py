"""`matching`, and the neighbourhood for descent, Metropolis and annealing."""
