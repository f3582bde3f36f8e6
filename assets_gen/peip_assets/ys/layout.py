"""Where things stand. It is plain numbers, so that a browser can import it too."""

WIDTH, HEIGHT = 960, 640
PANELS_TOP = 452

SEA_BED = 466  # where a height of 0 would be
ELL = 4.4
DIKE_X, DIKE_WIDTH, DIKE_HEIGHT = 712, 64, 560

# Where each district stands. The first is the lowest, and the first to flood.
TERRACES = ((610, 426), (482, 400), (354, 374), (226, 348), (86, 322))
BELL = (86, 168)
QUARRY, FARM = (84, 430), (300, 442)

WAVE_LENGTH = 240
SEA_SIZE = (WIDTH + WAVE_LENGTH, 560)
CREST = 10  # from the top of a sea's picture to its mean level


def level(ells: float) -> float:
    return max(SEA_BED - ells * ELL, 96)
