"""Each sound's peak level and its voices. The tunes share A minor, so that overlaps agree."""

from collections.abc import Callable

from peip_assets.sound.synth import Wave, after, bell, glide, hiss, horn, pitch, together, tune

Recipe = tuple[float, Callable[[], list[Wave]]]

DUEL: dict[str, Recipe] = {
    # It swells for as long as the standard wind-up lasts, and then lets go.
    "bolt": (
        0.4,
        lambda: [
            0.3 * glide(220, 700, 0.25, attack=0.16),
            after(0.19, together(glide(1100, 180, 0.26), 0.6 * hiss(2200, 0.2))),
        ],
    ),
    "spark": (0.2, lambda: [hiss(3600, 0.12), 0.5 * glide(700, 300, 0.07)]),
    "hit": (0.65, lambda: [glide(260, 55, 0.3), 0.8 * hiss(1300, 0.14)]),
    "knockout": (
        0.8,
        lambda: [
            glide(170, 34, 0.9),
            0.7 * hiss(500, 0.6),
            0.25 * tune(bell, "E5 C5 A4", 0.09, 0.7),
        ],
    ),
    "respawn": (
        0.35,
        lambda: [tune(bell, "A3 E4 A4 E5", 0.06, 0.7), hiss(1800, 0.6, attack=0.2) / 2],
    ),
    "blink": (0.4, lambda: [glide(300, 2400, 0.26, attack=0.04), hiss(2800, 0.3, attack=0.05)]),
    "land": (
        0.2,
        lambda: [after(0.07, together(glide(200, 90, 0.14), bell(pitch("E6"), 0.3) / 3))],
    ),
    "snare": (0.3, lambda: [hiss(1600, 0.05), after(0.08, tune(bell, "D4 G4", 0.07, 0.1))]),
    "sprung": (
        0.6,
        lambda: [hiss(3000, 0.1), glide(420, 90, 0.35), tune(bell, "B4 F5", 0.01, 0.4) / 2],
    ),
    "ward": (0.3, lambda: [tune(bell, "E5 B5 E6", 0.08, 0.9)]),
    "rustle": (
        0.16,
        lambda: [hiss(4200, 0.16, attack=0.03), after(0.07, hiss(2900, 0.2, attack=0.04))],
    ),
    "pickup": (0.32, lambda: [tune(bell, "A5 E6", 0.055, 0.35)]),
    "bank": (0.5, lambda: [tune(bell, "C5 E5 G5 C6", 0.07, 0.8), hiss(400, 0.6, attack=0.08)]),
    "alarm": (0.7, lambda: [tune(horn, "A5 F5 A5 F5", 0.17, 0.24)]),
    "raid": (0.6, lambda: [tune(horn, "E4 C4 A3", 0.11, 0.45), glide(140, 50, 0.5)]),
}
TEAMS: dict[str, Recipe] = {
    # Each sign has a rhythm and a contour of its own, so that it is known without looking.
    "sign-enemy": (0.6, lambda: [tune(horn, "E5 E5 E5", 0.09, 0.08)]),
    "sign-hearth": (0.55, lambda: [tune(horn, "A4 E4 A4", 0.13, 0.2)]),
    "sign-embers": (0.5, lambda: [tune(bell, "E6 C6 E6 A6", 0.06, 0.35)]),
    "sign-help": (
        0.6,
        lambda: [
            glide(520, 1040, 0.2, attack=0.05),
            after(0.2, glide(520, 1320, 0.3, attack=0.05)),
        ],
    ),
    "sign-going": (0.5, lambda: [tune(horn, "G5 C5", 0.14, 0.2)]),
    "signal": (0.3, lambda: [glide(1500, 1900, 0.14, attack=0.04), hiss(1700, 0.2, attack=0.05)]),
    "hoard": (
        0.6,
        lambda: [
            glide(90, 170, 0.25, attack=0.06),
            after(0.12, tune(bell, "A4 C5 E5 A5 C6 E6", 0.05, 0.8)),
        ],
    ),
}
KERIS: dict[str, Recipe] = {
    "toll": (0.7, lambda: [tune(bell, "A2 A3", 0, 3.4), 0.4 * tune(bell, "C4 E4", 0, 2.4)]),
    "surf": (0.4, lambda: [hiss(420, 2.0, attack=0.9), 0.4 * hiss(1900, 1.9, attack=1.1)]),
    "flood": (0.7, lambda: [glide(110, 36, 1.3), hiss(700, 1.6, attack=0.08)]),
    "crack": (0.6, lambda: [hiss(2400, 0.08), after(0.06, hiss(260, 0.7)), glide(160, 44, 0.5)]),
    "gate": (0.3, lambda: [glide(96, 150, 0.3, attack=0.1), after(0.22, hiss(600, 0.12))]),
    "tap": (0.18, lambda: [glide(620, 380, 0.05), hiss(2000, 0.03)]),
    "warm": (0.4, lambda: [tune(horn, "C4 E4 G4", 0.2, 0.6)]),
    "hesitant": (
        0.32,
        lambda: [tune(horn, "E4 F4", 0.14, 0.16), after(0.62, tune(horn, "E4 D4", 0.3, 0.2))],
    ),
    "hollow": (0.45, lambda: [tune(horn, "B2 F3", 0.04, 1.3), 0.5 * hiss(330, 1.4, attack=0.5)]),
    "dawn": (
        0.55,
        lambda: [tune(bell, "C4 G4 C5 E5 G5 C6", 0.3, 1.8), tune(horn, "C3 G3 E4", 0.4, 2.2) / 4],
    ),
}
RECIPES: dict[str, Recipe] = {
    **DUEL,
    **TEAMS,
    **KERIS,
    "count": (0.35, lambda: [bell(pitch("A4"), 0.35)]),
    "go": (0.5, lambda: [tune(bell, "A4 E5 A5", 0.008, 0.9)]),
    "win": (
        0.6,
        lambda: [
            tune(bell, "G4 C5 E5 G5 C6", 0.11, 1.2),
            after(0.44, tune(horn, "C4 E4 G4", 0, 1.3) / 3),
        ],
    ),
    "lose": (0.45, lambda: [tune(bell, "E4 D4 C4 A3", 0.22, 1.4)]),
    "draw": (0.45, lambda: [tune(bell, "D4 A4 G4", 0.18, 1.2)]),
    "denied": (0.2, lambda: [glide(220, 190, 0.1), after(0.08, glide(175, 150, 0.14))]),
}
