"""Estimates with 95% intervals. docs/scores.md gives the methods."""
