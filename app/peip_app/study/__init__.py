"""Studies at the screen: the researcher's tab, and a participant's visit."""
