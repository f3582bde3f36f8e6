"""Short experiments, and agents whose answers are known."""

import msgspec

from peip.encoding import encode
from peip_lab.batch.outcome_cache import OutcomeCache
from peip_lab.batch.runner import run_batch
from peip_lab.batch.seeds import read_seeds
from peip_lab.experiments.experiment import design
from peip_lab.experiments.experiment_run import ExperimentRun
from peip_lab.experiments.lab import Lab
from peip_lab.storage.store import Store


class InProcess:
    """Stands in for the workers, so that a test can register agents of its own."""

    asked_for = None

    def map(self, do, tasks):
        return ((task, do(task)) for task in tasks)


def experiment(kind, *agents, seeds="0-3", ticks=600, game="duel", **more):
    rules = {"match_ticks": ticks} if game in ("duel", "duel-teams") else {}
    return design(kind, game, agents, seeds=read_seeds(seeds), rules=rules, quick=True, **more)


def found(planned, workers=None, store=None):
    """The report's data, as `--json` prints it, less what depends on the machine's speed."""
    report = ExperimentRun.begin(store or Store(), planned).play(workers or InProcess())
    return msgspec.json.decode(encode(report.data | {"too_slow": []}))


def part_of(planned, measure):
    """What `measure` makes of a lab, with only the matches played that it asks for."""
    measure(planning := Lab(planned, Store(), planning=True))
    run_batch(planning.orders, OutcomeCache(Store()), InProcess(), lambda progress: None)
    return measure(Lab(planned, Store()))


def register(monkeypatch, **agents):
    """Makes these classes known by name to the batch runner."""
    from peip.players import hiring

    built_in, load, folder = hiring.built_in_agents, hiring.load_agent, hiring.folder_of
    monkeypatch.setattr(hiring, "built_in_agents", lambda game: [*built_in(game), *agents])
    monkeypatch.setattr(
        hiring, "load_agent", lambda game, name: agents.get(name) or load(game, name)
    )
    monkeypatch.setattr(
        "peip_lab.batch.fingerprint.folder_of",
        lambda game, name: None if name in agents else folder(game, name),
    )
