"""What `peip new-agent` copies for a game from Gymnasium, PettingZoo or OpenSpiel."""
