"""The public rules of Kêr-Is. Anyone may read them and run them; only the future is secret."""

from peip_games.keris.rules.city import City, Plan, weather, work
from peip_games.keris.rules.numbers import TIDES, Numbers
from peip_games.keris.rules.observation import Observation

__all__ = ["TIDES", "City", "Numbers", "Observation", "Plan", "weather", "work"]
