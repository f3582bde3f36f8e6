"""The twin-world audit of the compiled duel. `scripts/audit_compiled.py` runs it."""
