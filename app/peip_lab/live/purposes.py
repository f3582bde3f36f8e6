"""Why a live match is played, and all that follows from that."""

from msgspec import Struct


class Purpose(Struct, frozen=True):
    name: str  # as a result holds it
    casual: bool = False  # agents remember a rematch, a game can wait, and nothing is kept back
    coached: bool = False  # a newcomer gets hints
    blind: bool = False  # who the agent is, and its privilege, must not show
    tutorial: bool = False  # it ends when all is taught, and is not stored
    repeated: bool = False  # if an agent forfeits, the match does not count, and is played again
    private: bool = False  # no audience may be shown it


PLAY = Purpose("play", casual=True, coached=True)
TUTORIAL = Purpose("tutorial", tutorial=True)
STUDY = Purpose("study", repeated=True, private=True)
BLIND = Purpose("blind", blind=True)
DEMO = Purpose("demo", coached=True)
WATCH = Purpose("watch")
# What any match becomes once its terms are changed in play, and casual play before an audience.
EXHIBITION = "exhibition"
