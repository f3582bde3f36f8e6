"""Play a `random` match of many public games, verify its replay, and list those that are refused.

With --verdicts, audit some of them instead, and print the table of docs/results.md.
"""

import argparse
import pkgutil
import re
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path

import peip
from peip.registry import load_game

ATARI = (
    *("Alien", "Amidar", "Assault", "Asterix", "BeamRider", "Boxing", "Breakout", "Centipede"),
    *("DemonAttack", "Enduro", "Freeway", "Frostbite", "Gopher", "MontezumaRevenge", "MsPacman"),
    *("Pong", "Qbert", "Riverraid", "Seaquest", "SpaceInvaders"),
)
AUDITED = {
    "gym": (
        *("ALE/Breakout-v5", "ALE/Pong-v5", "ALE/MontezumaRevenge-v5", "CrafterReward-v1"),
        *("CartPole-v1", "MountainCar-v0", "Acrobot-v1", "Pendulum-v1", "Blackjack-v1"),
        *("FrozenLake-v1", "Taxi-v4", "MiniGrid-DoorKey-6x6-v0", "MiniGrid-MemoryS7-v0"),
    ),
    "pettingzoo": (
        *("tictactoe_v3", "connect_four_v3", "rps_v2", "leduc_holdem_v4", "texas_holdem_v4"),
        "hanabi_v5",
    ),
    "openspiel": (
        *("kuhn_poker", "leduc_poker", "universal_poker", "liars_dice", "phantom_ttt", "dark_hex"),
        *("dark_chess", "battleship", "hanabi", "hearts", "gin_rummy", "bridge", "euchre"),
        *("negotiation", "bargaining", "sheriff", "tiny_bridge_2p", "kriegspiel", "chess"),
    ),
}


def games() -> dict[str, list[str]]:
    spiel = import_module("pyspiel").registered_games()
    classic = pkgutil.iter_modules(import_module("pettingzoo.classic").__path__)
    return {
        "OpenSpiel": sorted(f"openspiel:{g.short_name}" for g in spiel if g.default_loadable),
        "PettingZoo": [f"pettingzoo:{m.name}" for m in classic if re.search(r"_v\d+$", m.name)],
        "Atari": [f"gym:ALE/{name}-v5" for name in ATARI],
    }


def outcome(name: str, replay: Path) -> tuple[str, str]:
    try:
        result = peip.run_match(name, ["random"] * load_game(name).seats, seed=1, record=replay)
        check = peip.load_replay(replay).verify()
    except peip.BadInput as error:
        return "refused", str(error)
    if not result.complete or (check.verifiable and not check.ok):
        return "FAULT", check.mismatch or "a forfeit"
    return "verified" if check.ok else "recorded only", f"{result.ticks} ticks, {result.verdict}"


def print_breadth() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for family, names in games().items():
            counts = Counter[str]()
            for name in names:
                kind, detail = outcome(name, Path(folder, "replay.json"))
                counts[kind] += 1
                print(f"{kind:14}{name}: {detail.removeprefix(f'{name}: ')}", flush=True)
            print(f"{family}: {len(names)} games, {dict(counts)}\n")


def print_verdicts() -> None:
    print(
        "| Game | Verdict | Pairs | What differs for the agent | Person sees more |\n"
        + "|---" * 5
        + "|"
    )
    for kind, names in AUDITED.items():
        for name in names:
            report = peip.run_audit(f"{kind}:{name}")
            leaks = ", ".join(f"`{leak.surfaced}` in {leak.times}" for leak in report.leaks)
            more = "yes" if report.person_sees_more else ""
            print(
                f"| `{kind}:{name}` | {report.verdict} | {report.pairs or ''} | {leaks} | {more} |",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verdicts", action="store_true")
    print_verdicts() if parser.parse_args().verdicts else print_breadth()
