"""Agents that play Kêr-Is."""
