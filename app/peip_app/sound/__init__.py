"""Sound for the window: a mixer that is a plain model, and a speaker that plays it."""
