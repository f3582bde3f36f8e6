"""One adapter for each library. Only these import the libraries, or a user's game."""

from peip.outside.adapters.adapter import Adapter, library


def adapter_for(kind: str) -> Adapter:
    if kind == "openspiel":
        library("pyspiel", "open_spiel")
        from peip.outside.adapters.openspiel import OpenSpielAdapter

        return OpenSpielAdapter()
    if kind == "pettingzoo":
        library("pettingzoo")
        from peip.outside.adapters.pettingzoo import PettingZooAdapter

        return PettingZooAdapter()
    library("gymnasium")
    from peip.outside.adapters.gym import GymAdapter

    return GymAdapter()
