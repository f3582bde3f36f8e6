"""Short ways to seat the stand-in model."""

from contextlib import contextmanager
from pathlib import Path

import peip
from peip.records.replay import read_replay
from stand_in_model import MODEL, StandIn, answer, error

KEY = "sk-a-key-that-must-stay-secret"
LLM = f"llm:{MODEL}"
PLAN = {"quarry": 2, "farm": 4, "dike": 0}


def model_file(*lines, name="model.yaml"):
    Path(name).write_text("\n".join([f"model: {MODEL}", *lines]), "utf-8")
    return name


def played(game, *agents, seed=1, profile="open-cognition", **rules):
    """Its replay, as it is read back from a file."""
    peip.run_match(game, agents, profile, seed, rules=rules, record="match.json")
    return read_replay(Path("match.json"))


def in_turn(*replies):
    """The last goes on for ever."""
    left = list(replies)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def briefly(status, message="it is down"):
    return error(status, message, retry_after_ms="1")


def last_text(request):
    content = request["messages"][-1]["content"]
    return content if isinstance(content, str) else content[-1]["text"]


@contextmanager
def standing_in(monkeypatch, folder):
    """It does nothing in any game, until it is given another `respond`."""
    monkeypatch.chdir(folder)
    with StandIn(lambda request: answer(None), KEY) as stand_in:
        monkeypatch.setenv("OPENAI_BASE_URL", stand_in.address)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield stand_in
