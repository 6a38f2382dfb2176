"""A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008).

Nodes are taken out one by one, least important first, and shortcuts keep the costs between
those that remain. Some shortest path between any two nodes then climbs and descends in that
order, so a query need only search upwards from both its ends.
"""
