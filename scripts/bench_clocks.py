#!/usr/bin/env python3
"""A stand-in that gathers embers well, from the duel's text alone, under each clock and delay."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from math import dist
from pathlib import Path

import peip
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import (
    COLUMNS,
    STEPS,
    TILE_GRAINS,
    Direction,
    grains_a_tick,
    tile_at,
    tile_under,
    to_grains,
)
from peip_games.duel.rules.terrain import Terrain
from peip_lab.stats.estimates import Estimate, mean
from stand_in_model import MODEL, Request, StandIn, answer
from verdicts import conclude, judge

SEEDS, SECONDS, INTERVAL_MS = range(10), 40, 200
PACE = grains_a_tick(Numbers().walk_speed)
_PLACE = r"\((\d+),(\d+)\)"


def places(label: str, text: str) -> list[tuple[int, int]]:
    line = "".join(re.findall(rf"(?m)^{label}: .*", text))
    return [(int(x), int(y)) for x, y in re.findall(_PLACE, line)]


def gather(request: Request) -> str:
    """To embers in sight, home with three or near the end, and otherwise round the wells."""
    rules, text = request["messages"][0]["content"], request["messages"][-1]["content"]
    grid = Terrain(tuple(re.findall(r"(?m)^#[#.*]+$", rules)), (), (), ()).grid
    (x, y), seconds = places("You", text)[0], float(re.findall(r"Time ([\d.]+)", text)[0])
    carried = int(re.findall(r"carrying (\d+)", text)[0])
    goals = places("Embers", text) or [places("Central wells", rules)[int(seconds / 5) % 4]]
    if carried >= 3 or (carried and seconds > SECONDS - 9):
        goals = places("Your hearth", text)[:1]
    here = tile_at(x, y)
    steps = min((grid.steps_to(tile_at(*goal)) for goal in goals), key=lambda each: each[here])

    def left_after(way: Direction) -> float:
        """The way to the goal from where it would stand, by the middle of a tile nearby."""
        (dx, dy), at = STEPS[way], (to_grains(x), to_grains(y))
        pace = PACE * 5 // 7 if dx and dy else PACE
        for _ in range(60 * INTERVAL_MS // 1000):
            at = grid.slide(*at, dx * pace, dy * pace)
        place, tile = [n / TILE_GRAINS - 0.5 for n in at], tile_under(*at)
        near = tile, tile - 1, tile + 1, tile - COLUMNS, tile + COLUMNS
        return min(1.5 * steps[n] + dist(place, (n % COLUMNS, n // COLUMNS)) for n in near)

    return answer({"kind": "move", "direction": min(STEPS, key=left_after)})


def scores(clock: str, delay: float, folder: Path) -> Estimate:
    with StandIn(gather) as server, ThreadPoolExecutor(len(SEEDS) if delay else 1) as threads:
        server.seconds, file = delay, folder / f"{clock}-{delay}.yaml"
        settings = f"clock: {clock}, interval: {INTERVAL_MS} ms, history: 0"
        file.write_text(f"{{model: {MODEL}, address: '{server.address}', {settings}}}", "utf-8")
        rules = {"match_ticks": 60 * SECONDS}
        results = threads.map(
            lambda seed: peip.run_match("duel", [str(file), "idle"], seed=seed, rules=rules), SEEDS
        )
        seats = [result.seats[0] for result in results]
    found, usages = mean([seat.score for seat in seats]), [s.usage for s in seats if s.usage]
    print(f"{clock}, answering after {delay} s: {found.text()}")
    billed = [sum(each.calls for each in usages), sum(each.input_tokens for each in usages)]
    billed.append(sum(each.output_tokens for each in usages))
    counted = [server.calls, server.input_tokens, server.output_tokens]
    judge(f"  calls and tokens {billed}, and by the server {counted}", billed == counted)
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        conditions = product(("running", "waiting"), (0, 2))
        found = {each: scores(*each, Path(folder)) for each in conditions}
    quick, slow = (found["running", delay].interval or (0, 0) for delay in (0, 2))
    judge("under running the score falls", slow[1] < quick[0])
    judge("under waiting it does not", found["waiting", 0] == found["waiting", 2])
    conclude()


if __name__ == "__main__":
    main()
