"""Outside agents, written to files as users write them."""

import shlex
import sys
import textwrap

import psutil

_RAW = """\
import json, os, signal, subprocess, sys, time
def say(message): print(json.dumps(message), flush=True)
def begin(message): say({{"type": "ready"}})
def turn(tick): say({{"tick": tick, "action": None}})
def finish(): pass
idle = turn
{body}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": begin(message)
    elif message["type"] == "observe": turn(message["tick"])
    else: finish()
"""


def raw_agent(folder, body="", name="raw.py"):
    """An agent that speaks the protocol itself. `body` replaces `begin`, `turn` or `finish`."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(_RAW.format(body=textwrap.dedent(body)), encoding="utf-8")
    return "cmd:" + shlex.join([sys.executable, str(folder / name)])


def left_running():
    """The standard library's resource tracker stays for good once any test has used a pool."""
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "resource_tracker" not in " ".join(child.cmdline())]
