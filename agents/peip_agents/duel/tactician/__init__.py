"""The artificial player: observation, belief, candidate strategies, route search, action.

docs/tactician.md explains how it thinks. `agent.py` wires the modules together.
"""
