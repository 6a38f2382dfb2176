"""Live bandits in Redis. Python chooses the arms; the scripts only keep count."""
