"""Outside agents, written to files as users write them."""

import re
import sys
import textwrap

import psutil

from peip.command_lines import join
from peip.outside.running import stop_idle_engines

# The standard library's tracker stays once any test has used a pool, and so does a console's host.
_STAYS = re.compile("resource_tracker|conhost")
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
    return "cmd:" + join([sys.executable, str(folder / name)])


def left_running():
    stop_idle_engines()  # which wait, by design, for an outside game's next match
    children = psutil.Process().children(recursive=True)
    return [child for child in children if not _STAYS.search(" ".join(child.cmdline()))]
