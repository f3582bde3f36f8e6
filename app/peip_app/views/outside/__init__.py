"""The one view of every game from Gymnasium, PettingZoo and OpenSpiel."""
