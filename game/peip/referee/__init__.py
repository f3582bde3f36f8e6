"""The match stepper, its two firewalls and its two drivers."""
