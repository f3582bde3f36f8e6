"""Ways to seat an agent: in this process, or in a child."""
