"""Who plays against whom, and from which end. Each table is by seat; seat 0 has the west."""

OTHER_SIDE = (1, 0)
FORWARD = (1, -1)  # an offset times this reads alike from either end of the map
