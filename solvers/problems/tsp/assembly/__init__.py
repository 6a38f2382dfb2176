"""Edge assembly crossover, after Nagata and Kobayashi (2013).

The edges in which two tours differ fall into cycles that alternate between them. Swapping one
cycle's edges into a tour may split it into subtours, which are then joined as cheaply as can be.
"""
