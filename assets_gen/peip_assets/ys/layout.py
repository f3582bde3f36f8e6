"""Where things stand. It is plain numbers, so that a browser can import it too."""

WIDTH, HEIGHT = 960, 640
PANELS_TOP = 452

SEA_BED = 466  # where a height of 0 would be
ELL = 4.4
DIKE_X, DIKE_WIDTH, DIKE_HEIGHT = 712, 64, 560

# Where each district stands. The first is the lowest, and the first to flood.
TERRACES = ((610, 420), (482, 386), (354, 364), (226, 343), (86, 322))
TERRACE_SIZE = (176, 140)
BELL = (86, 168)
QUARRY, FARM, COMMON = (84, 440), (300, 445), (480, 449)  # on the near bank, which stays dry

WAVE_LENGTH = 240
SEA_SIZE = (WIDTH + WAVE_LENGTH, 560)
CREST = 10  # from the top of a sea's picture to its mean level


def level(ells: float) -> float:
    return max(SEA_BED - ells * ELL, 96)
