"""A tiny Gymnasium game of the user's own, which leaves a mark whenever it is imported."""

_SCRIPT = """\
import pathlib, gymnasium

pathlib.Path(__file__).with_name("imported").touch()

class Coin(gymnasium.Env):
    metadata = {"render_modes": ["ansi"]}
    observation_space = action_space = gymnasium.spaces.Discrete(2)

    def __init__(self, render_mode=None, prize=1, fails_on=None):
        self.render_mode, self.prize, self.fails_on = render_mode, prize, fails_on

    def reset(self, seed=None, options=None):
        self.number, self.turn = seed, 0
        return seed % 2, {}

    def step(self, action):
        if self.number == self.fails_on:
            raise ValueError("the coin rolled away")
        self.turn += 1
        return self.number % 2, self.prize * (1 + self.number % 3), self.turn == 2, False, {}

    def render(self):
        return "Heads or tails?"
"""
FAIR = "person: [observation, score, legal_actions]\nrepeats: yes\n"
LEAKY = "person: [text]\nrepeats: yes\n"


def coin(folder, settings=FAIR):
    """Returns its game file."""
    folder.mkdir(exist_ok=True)
    if not (script := folder / "Coin.py").exists():
        script.write_text(_SCRIPT, "utf-8")
    (file := folder / "Coin.yaml").write_text(f"game: gym:Coin.py:Coin\n{settings}", "utf-8")
    return file


def forbid_starting_games(monkeypatch):
    def refuse(*_):
        raise AssertionError("a game was started")

    monkeypatch.setattr("peip.outside.loading._open", refuse)
