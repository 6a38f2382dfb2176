"""The lightest set of nodes that touches every edge.

What a cover leaves out is an independent set, so the solvers look for the heaviest of those.
Throughout, `chosen` marks the independent set, and its weight is its *value*.
"""
