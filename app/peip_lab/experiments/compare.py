"""Human-Like against Open-Cognition on paired seeds, with the difference taken apart."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import asdict, replace

from peip.outside.names import is_outside
from peip.profiles.profile import Profile
from peip.referee.seating import how_held, limit_applies
from peip_lab.experiments.derived_profiles import with_limits
from peip_lab.experiments.human_scale import human_scale
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import BySeed, Sample, combined, paired, shared_seeds
from peip_lab.experiments.tables import summary
from peip_lab.reports.document import (
    Cell,
    Report,
    Section,
    Table,
    dot_chart,
    percent,
    row,
    table_of,
)
from peip_lab.stats.estimates import Estimate, average, mean, missing, ratio

_Gain = tuple[Estimate, Cell]  # as data, and as it is shown

_PARTS = {
    "reaction": ("reaction_limit", "reaction_tail"),
    "apm": ("apm_limit",),
    "aim": ("aim_noise",),
    "attention": ("attention_limit",),
    "memory": ("memory_limit",),
}
_IN_WORDS = {
    "reaction_limit": "reaction {} ms",
    "reaction_tail": "tail {} ms",
    "apm_limit": "{} APM",
}
_MODES = ("Human-Like", "Open-Cognition")
_HOW_LIFTED = "The limits are lifted one by one, in one order and in its reverse. The parts add up."
_SAMPLING = "Observing on every tick, which no person can. It is no part of the difference above."


def compare(lab: Lab) -> Report:
    profiles = limited, free = lab.experiment.profiles
    slow, quick = samples = [lab.sample(profile=profile, beliefs=True) for profile in profiles]
    scales = [human_scale(lab, profile) for profile in profiles]
    parts, total = _gain_by_limit(lab, slow, quick), quick.minus(slow)
    sampling = _sampling_advantage(lab, quick)
    side_by_side = [
        row("profile", limited.id, free.id),
        row("IIS: mean Y", *(Cell(s.y.text(), s.y, match=s.match) for s in samples)),
        row("wins", *(replace(percent(s.wins), match=s.match) for s in samples)),
        row("HNIS", *(scale.data["hnis"] for scale in scales)),
        row("matches", *(len(sample.outcomes) for sample in samples)),
        row("forfeits", *(sample.forfeits for sample in samples)),
    ]
    beside_chance = _beside_chance(lab, slow, quick) if is_outside(lab.game.name) else {}
    if beside_chance:
        side_by_side[2:2] = [
            row("Y of random", *[beside_chance["random"]] * 2),
            row("share kept of its lead over random", percent(beside_chance["share_kept"]), "all"),
        ]
    side_by_side.append(row("limits", *(_limits_in_force(lab, each) for each in profiles)))
    gains = {name: cell for name, (_, cell) in parts.items()}
    gains["all together"] = Cell(total.text(), total)
    measured = {name: cell.figure for name, cell in gains.items() if cell.figure}
    sections = [
        Section(
            "The two modes",
            list(dict.fromkeys(line for scale in scales for line in scale.text)),
            [Table("modes", ["", *_MODES], side_by_side)],
            [dot_chart("modes", "Y", dict(zip(_MODES, (slow.y, quick.y), strict=True)))],
        ),
        Section(
            "What lifting each limit gains",
            [_HOW_LIFTED],
            [table_of("parts", ["limit", "gain in Y"], gains.items())],
            [dot_chart("parts", "gain in Y", measured)],
        ),
        Section(
            "Sampling advantage",
            [_SAMPLING],
            [Table("sampling", ["", "gain in Y"], [row("native temporal mode", sampling)])],
        ),
    ]
    data = {
        "human_like": summary(slow) | scales[0].data,
        "open_cognition": summary(quick) | scales[1].data,
        "difference": total,
        "parts": {name: estimate for name, (estimate, _) in parts.items()},
        "sampling_advantage": sampling,
        **beside_chance,
    }
    return Report(title=lab.experiment.title, sections=sections, data=data)


def _limits_in_force(lab: Lab, profile: Profile) -> str:
    limits = profile.set_limits.items()
    held = [
        _IN_WORDS[key].format(n)
        for key, n in limits
        if key in _IN_WORDS and limit_applies(lab.game, key)
    ]
    return ", ".join(held) or "none on pace"


def _beside_chance(lab: Lab, slow: Sample, quick: Sample) -> dict[str, Estimate]:
    """A share of the score itself would mean nothing in a game whose scores are negative."""
    chance = lab.sample(agent="random", profile=lab.experiment.profiles[1], keep=False)
    seeds = shared_seeds([each.scores for each in (slow, quick, chance)])
    floor = average(list(chance.scores.values())) if seeds else 0
    kept, whole = ([each.scores[seed] - floor for seed in seeds] for each in (slow, quick))
    share = ratio(kept, whole)
    if seeds and not (mean(whole).interval or [0])[0] > 0:
        share = missing("not available: it is not clearly ahead of random")
    return {"random": chance.y, "share_kept": share}


def _gain_by_limit(lab: Lab, slow: Sample, quick: Sample) -> dict[str, _Gain]:
    """These are the Shapley values, as long as limits interact no more than two at a time."""
    limited, free = lab.experiment.profiles
    if not lab.game.tick_rate:
        none = missing("not applicable: the game is turn-based")
        return {"limits": (none, Cell(none.text(), none))}
    ours, theirs = asdict(limited.limits), asdict(free.limits)
    named = {key for keys in _PARTS.values() for key in keys}
    groups = _PARTS | {"other limits": tuple(key for key in ours if key not in named)}
    groups = {k: keys for k, keys in groups.items() if any(ours[x] != theirs[x] for x in keys)}
    # To lift these would cost matches, and in a game that does not repeat credit them with noise.
    moot = [k for k, keys in groups.items() if not any(limit_applies(lab.game, x) for x in keys)]
    if "apm" in groups and not (
        lab.can_bind(ours["apm_limit"]) or lab.can_bind(theirs["apm_limit"])
    ):
        moot.append("apm")
    groups = {name: keys for name, keys in groups.items() if name not in moot}
    terms: dict[str, list[tuple[float, BySeed]]] = {name: [] for name in groups}
    for order in (list(groups), list(groups)[::-1]) if groups else ():
        between = (
            _lifted(limited, free, [key for name in order[:count] for key in groups[name]])
            for count in range(1, len(order))
        )
        steps = [slow, *(lab.sample(profile=profile) for profile in between), quick]
        for name, (before, after) in zip(order, pairwise(steps), strict=True):
            terms[name] += [(0.5, after.scores), (-0.5, before.scores)]
    gains = dict.fromkeys(_PARTS, _not_measured("the same in both", slow.y.n))
    gains |= dict.fromkeys(moot, _not_measured("not applicable", slow.y.n))
    for name, own in terms.items():
        lifted = [key for key in groups[name] if ours[key] != theirs[key]]
        gains[name] = _gain(combined(*own), any(paired(*own)), _why_not_held(lab, slow, lifted))
    return gains


def _why_not_held(lab: Lab, sample: Sample, limits: Sequence[str]) -> str | None:
    isolations = {outcome.isolation for outcome in sample.outcomes}
    held = {how_held(lab.game, limit, "agent", each) for limit in limits for each in isolations}
    if not held or "enforced" in held:
        return None
    return "not enforced" if "declared" in held else "not applicable"


def _gain(gain: Estimate, mattered: bool, not_held: str | None) -> _Gain:
    if not not_held or gain.value is None:
        return gain, Cell(gain.text(), gain)
    if not mattered:
        return _not_measured(not_held, gain.n)
    # The agent keeps to the limit of its own accord, so the gain is real.
    noted = replace(gain, note="; ".join(filter(None, [not_held, gain.note])))
    return noted, Cell(f"{gain.text()}, {not_held}", noted)


def _not_measured(why: str, n: int) -> _Gain:
    """As data it is still 0, so that the parts add up."""
    return Estimate(0.0, None, n, why), Cell(why)


def _lifted(limited: Profile, free: Profile, keys: Sequence[str]) -> Profile:
    return with_limits(limited, **{key: getattr(free.limits, key) for key in keys})


def _sampling_advantage(lab: Lab, quick: Sample) -> Estimate:
    game = lab.game
    if not game.tick_rate or game.tick_rate == game.observation_rate:
        return missing("not applicable: every tick is observed already")
    if lab.most_asked_a_second() <= (game.observation_rate or 0):
        return missing("not applicable: it is asked less often than a person observes")
    native = with_limits(lab.experiment.profiles[1], observation_rate=game.tick_rate)
    return lab.sample(profile=native).minus(quick)
