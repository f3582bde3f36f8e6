"""How well an agent recovers what is hidden, and notices a change of rules."""

from typing import Any

from peip.instruments import Quantity
from peip.players.hiring import model_of
from peip.referee.seating import shift_rules
from peip_lab.batch.belief_scores import BINS
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample, combined
from peip_lab.experiments.tables import Part, not_applicable
from peip_lab.reports.document import Chart, Curve, Section, Table, percent, row
from peip_lab.stats import estimates
from peip_lab.stats.estimates import NOT_PLAYED, Estimate, missing

TITLE = "2. Inference Challenge"
NOT_REPORTED = missing("not reported")
_WHY_NOT_REPORTED = (
    "If the agent does give a belief that is not reported here, some part of it has the wrong "
    "form. `peip match --logs DIR` says what is wrong."
)
_STREAMS, _QUICK_STREAMS = 30, 3  # seeds, each from every side
_SETTLING_SECONDS = 10


def inference_challenge(lab: Lab) -> Part:
    instruments = lab.instruments
    driver = instruments.inference_driver or next(reversed(instruments.references), None)
    if not (instruments.hidden and driver):
        return not_applicable(TITLE, f"{lab.game.name} names no hidden quantity")
    if model_of(lab.experiment.agents[0]):
        return not_applicable(TITLE, "a model is not asked for beliefs")
    count = _QUICK_STREAMS if lab.experiment.quick else _STREAMS
    deals = lab.deals([f"stream-{number}" for number in range(count)])
    streams = lab.sample(
        deals,
        keep=False,
        driver=driver,
        beliefs=True,
        sealed=False,
        opponent=lab.game.reference_agent or lab.experiment.opponent,
        partner=lab.experiment.partner and (lab.game.reference_agent or lab.experiment.partner),
    )
    data = {name: belief_figures(streams, name) for name in instruments.hidden}
    rows = [
        row(
            name,
            _measure(q),
            d["error"],
            q.baseline,
            d["naive"],
            d["ratio"],
            d["calibration_error"],
        )
        for (name, q), d in zip(instruments.hidden.items(), data.values(), strict=True)
    ]
    columns = [
        "hidden",
        "error",
        "agent",
        "naive guess",
        "naive",
        "agent ÷ naive",
        "miscalibration",
    ]
    text = (
        f"The agent watched {len(deals)} fixed matches that {driver} played, and its beliefs were "
        "scored whenever the thing was hidden. Lower is better. Miscalibration is the mean gap "
        "between the odds that it gave and how often they came true."
    )
    curves = [Curve(name, d["calibration"]) for name, d in data.items() if d["calibration"]]
    chart = Chart(
        name="calibration",
        kind="line",
        x_label="probability given",
        y_label="how often it was so",
        curves=curves,
        guide="diagonal",
    )
    silent = any(each["error"] == NOT_REPORTED for each in data.values())
    section = Section(
        TITLE,
        [text, _WHY_NOT_REPORTED] if silent else [text],
        [Table("inference", columns, rows)],
        [chart] if curves else [],
    )
    return section, data


def world_model_error(lab: Lab, sample: Sample) -> Estimate:
    name = next(iter(lab.instruments.hidden), None)
    return _error(sample, name) if name else missing("not applicable: nothing hidden is named")


def rule_shift(lab: Lab) -> dict[str, Estimate]:
    """A match with a shift and one without share their seed, so they make a pair."""
    if not (shift := shift_rules(lab.game)) or not lab.game.tick_rate:
        return {"adaptation": missing("not applicable: the game has no rule shift")}
    rules = {name: value for name, value in lab.experiment.rules.items() if name not in shift}
    plain = lab.sample(beliefs=True, rules=rules)
    shifted = lab.sample(beliefs=True, rules=rules | shift)
    found = {"adaptation": adaptation(plain, shifted, lab.game.tick_rate)}
    if shifted.outcomes and not any("shift_noticed" in each.facts for each in shifted.outcomes):
        return found | dict.fromkeys(("noticed", "false_alarms"), NOT_REPORTED)
    both = Sample({s: [*own, *plain.by_seed.get(s, ())] for s, own in shifted.by_seed.items()})
    return found | {
        "noticed": shifted.share(
            lambda each: each.facts.get("shift_noticed", 0),
            among=lambda each: each.facts.get("shift_evidence", 1),
        ),
        "false_alarms": both.share(lambda each: each.facts.get("false_alarm", 0)),
    }


def rule_shift_table(found: dict[str, Estimate]) -> Table:
    labels = {
        "adaptation": "adaptation: Y a minute once it has settled, less the same with no shift",
        "noticed": "noticed, of the shifts that gave evidence",
        "false_alarms": "matches with a false alarm",
    }
    rows = [row(labels[k], v if k == "adaptation" else percent(v)) for k, v in found.items()]
    return Table("rule-shift", ["rule shift", "value"], rows)


def adaptation(plain: Sample, shifted: Sample, tick_rate: int) -> Estimate:
    gains = {}
    for seed in filter(plain.by_seed.__contains__, shifted.by_seed):
        sides = []
        for without, after in zip(plain.by_seed[seed], shifted.by_seed[seed], strict=True):
            seconds = max(len(without.curve), len(after.curve))
            start = int(after.facts["shift_tick"]) // tick_rate
            start += min(_SETTLING_SECONDS, (seconds - start) // 2)
            late = [o.score - _score_after(o.curve, start, o.score) for o in (after, without)]
            sides.append((late[0] - late[1]) * 60 / max(seconds - start, 1))
        gains[seed] = estimates.average(sides)
    return combined((1, gains))


def _score_after(curve: list[float], seconds: int, last: float) -> float:
    """A forfeit cuts the curve short, and nothing is gained from then on."""
    return curve[seconds - 1] if 0 < seconds <= len(curve) else last


def _measure(quantity: Quantity) -> str:
    return "log loss" if quantity.kind == "choice" else quantity.unit


def _error(sample: Sample, name: str) -> Estimate:
    if not sum(moments := sample.totals(f"{name}.moments")):
        return NOT_REPORTED if sample.outcomes else NOT_PLAYED
    return estimates.ratio(sample.totals(f"{name}.error"), moments)


def belief_figures(sample: Sample, name: str) -> dict[str, Any]:
    error = _error(sample, name)
    moments, own, naive = (
        sample.totals(f"{name}.{part}") for part in ("moments", "error", "naive")
    )
    points, gap, forecasts = [], 0.0, 0.0
    for number in range(BINS):
        count, said, true = (
            sample.totals(f"{name}.bin-{number}.{k}") for k in ("count", "said", "true")
        )
        if sum(count):
            points.append((sum(said) / sum(count), estimates.rate(true, count)))
            gap, forecasts = gap + abs(sum(said) - sum(true)), forecasts + sum(count)
    reported = error.value is not None
    return {
        "error": error,
        "naive": estimates.ratio(naive, moments) if reported else error,
        "ratio": estimates.ratio(own, naive) if reported else error,
        "moments": int(sum(moments)),
        "unreported": int(sum(sample.totals(f"{name}.unreported"))),
        "calibration": points,
        "calibration_error": gap / forecasts if forecasts else None,
    }
