"""What a finished match leaves behind: its result, and the replay that proves it."""
