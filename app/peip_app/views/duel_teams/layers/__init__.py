"""The layers that teams add to the duel's."""
