"""A paragraph of methods for a paper, filled in from the study."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from peip.errors import counted
from peip_lab.outside.origins import Origin, in_words
from peip_lab.outside.setup import task_in_words
from peip_lab.stats.hnis import Hnis
from peip_lab.studies.checks import CheckOutcome
from peip_lab.studies.cohort import Cohort
from peip_lab.studies.design import (
    Block,
    Condition,
    Design,
    Exclusions,
    Online,
    ScreeningRule,
    Study,
)
from peip_lab.studies.roles import Role
from peip_lab.studies.schedule import Arm, arms

_FAULTS = {
    "dropped_frames": "more than {:g}% of frames dropped",
    "observation_rate": "observations a second below {:g}",
    "focus_lost": "losses of focus above {:g}",
    "pauses": "pauses above {:g}",
    "idle_seconds": "more than {:g} s without input",
    "late_answers": "more than {:g}% of the other seats' answers late",
    "window_width": "a view narrower than {:g} pixels",
    "sound_off": "no sound",
}
_RELATIONS: Mapping[Role, str] = {"opponent": "against", "partner": "beside"}
_BROWSER_FAULTS = {
    "round_trip": "a median round trip above {:g} ms or not measured",
    "frame_rate": "a frame rate below {:g} a second or not measured",
    "hidden_seconds": "more than {:g} s with the tab hidden",
    "paused_seconds": "more than {:g} s paused",
    "interruptions": "its player's leaving more than {:g} of their scored matches",
}
_FORFEITS = "A match that a partner or an opponent forfeited was left out, and played again."


class Conduct(Struct, frozen=True, kw_only=True):
    """How a study went, as far as its methods tell."""

    counts: Mapping[str, int]
    synthetic: bool
    for_release: bool
    frozen: bool
    cohort: Cohort  # whom the scores and the balance are of
    balanced: bool
    conditions_balanced: bool
    checks: Mapping[str, CheckOutcome]
    tutorials: Mapping[int, int]  # how many took each version
    views: Mapping[int, int]  # how many matches, counted or not, each version showed
    origins: Sequence[Origin]  # of an outside game

    @property
    def changes_midway(self) -> list[str]:
        said = []
        for what, counts, each in (
            ("tutorial", self.tutorials, "{} took version {}"),
            ("game's screen", self.views, "{} of the matches had version {}"),
        ):
            if len(counts) > 1:
                parts = [each.format(n, version) for version, n in sorted(counts.items())]
                said.append(f"The {what} changed during the study: {_listed(parts, 'and')}.")
        return said


def against(block: Block) -> str:
    opponent, partner = map(block.agents.get, _RELATIONS)
    words = opponent.in_words if opponent else "no opponent"
    return f"{words}, beside {partner.in_words}" if partner else words


def arm_name(arm: Arm, among: Sequence[Arm]) -> str:
    """No more than tells it from the others."""
    rivals = sum(each.condition == arm.condition for each in among)
    return ", ".join(filter(None, [arm.condition, against(arm.block) if rivals > 1 else ""]))


def methods_paragraph(study: Study, conduct: Conduct, arm: Arm, scale: Hnis) -> str:
    """`scale` is that of `arm`."""
    design, game, counts = study.design, study.game, conduct.counts
    varied = "order and side" if game.seats > 1 else "order"
    varied = "order, side and seat" if design.has_partners else varied
    sentences = [
        *_enrolment(design, conduct),
        *_settings(conduct),
        f"The game was {game.name} (rules version {game.version}, {study.rules_hash[:8]}) in PEIP "
        "Arena, played through the same observation and action firewalls as the agents.",
        *in_words(conduct.origins),
        *task_in_words(game),
    ]
    if changes := _rule_changes(design.rules):
        sentences.append(f"Its standard rules were changed to {_listed(changes, 'and')}.")
    sentences += [
        _procedure(design),
        *conduct.changes_midway,
        *(
            f"Of the {check.took} who took the {check.name}, {check.passed} passed, "
            f"{check.passed_at_once} of them at the first try."
            for check in conduct.checks.values()
        ),
        *_conditions(design, conduct.conditions_balanced),
        f"All had the same sealed seeds, with {varied} "
        f"{'' if conduct.balanced else 'partly '}counterbalanced by a Williams square, and an "
        "interrupted match was played again on a spare seed.",
        f"The design ({study.hash[:8]}) "
        + ("was frozen before the first match." if conduct.frozen else "is not frozen yet."),
        *([_FORFEITS] if design.has_partners else []),
        *_exclusions(design.exclude),
        *([_browser_limits(study.limits_in_force)] if "enrolled_online" in counts else []),
        "The matches of a visit that was not finished "
        + ("counted like any others." if design.count_unfinished else "were left out."),
        f"Of the scored attempts, this kept {counts['matches']} and left out {counts['excluded']}.",
    ]
    if scale.human_sd is not None:
        which = f" in condition {arm.condition}" if arm.condition else ""
        if sum(each.condition == arm.condition for each in arms(design)) > 1:
            which += f" against {against(arm.block)}"
        sentences.append(
            f"The mean of their mean scores{which} was {scale.human_mean:.2f} "
            f"(SD {scale.human_sd:.2f}, n = {scale.participants})."
        )
    return " ".join(sentences)


def differences_of(condition: Condition) -> str:
    """From the rest of the design."""
    parts = _rule_changes(condition.rules)
    for role, agent in condition.agents.items():
        under = f"under {agent.profile.id}" if agent.profile else ""
        parts.append(" ".join(filter(None, ["the", role, agent.public_name, under])))
    if condition.instructions:
        parts.append(f"told “{' '.join(condition.instructions.split())}”")
    return _listed(parts, "and") or "no change"


def _enrolment(design: Design, conduct: Conduct) -> Iterator[str]:
    counts = conduct.counts
    who = counted(counts["enrolled"], "scripted player" if conduct.synthetic else "participant")
    yield (f"{who} gave consent and enrolled, of whom {counts['finished']} finished.")
    if withdrawn := counts["withdrawn"]:
        yield f"Another {withdrawn} enrolled but withdrew, and their data were erased."
    if conduct.for_release and (declined := counts["declined_release"]):
        yield (
            f"Another {declined} enrolled but did not agree to a release, and no figure "
            "here includes them."
        )
    if items := design.consent_items:
        yield (
            f"Consent was asked for {counted(len(items), 'separate item')}, "
            f"{sum(item.required for item in items)} of them required, and stored with its time "
            f"and a hash of its text ({design.consent_hash[:8]})."
        )
    if design.screening:
        asked = _listed(list(map(_screening_rule, design.screening)), "and")
        yield f"Screening by {asked} turned away {counts['screened_out']} before enrolment."


def _settings(conduct: Conduct) -> Iterator[str]:
    cohort, counts = conduct.cohort, conduct.counts
    if cohort.mixed:
        online = counts["enrolled_online"]
        yield (
            f"Of those enrolled, {counts['enrolled'] - online} took part at a desktop and {online} "
            "online, in their own browsers."
        )
        if cohort.where == "pooled":
            yield "The two were pooled, as the design laid down."
        else:
            yield f"The two were not pooled: the scores and the balance are of {cohort.in_words}."
    elif cohort.where == "online":
        yield "All took part online, in their own browsers."
    elif counts["enrolled"]:
        yield "All took part at a desktop."
    if replaced := counts.get("replaced"):
        yield f"The schedule had {counted(replaced, 'place')} given out again."


def _browser_limits(limits: Online) -> str:
    bounds = asdict(limits)
    faults = [
        wording.format(bounds[name])
        for name, wording in _BROWSER_FAULTS.items()
        if bounds[name] is not None
    ]
    if not faults:
        return "No limit was set on a browser's round trip, frame rate, hidden time or pauses."
    return f"In a browser, a match was excluded for {', or for '.join(faults)}."


def _screening_rule(rule: ScreeningRule) -> str:
    bounds = {"at least": rule.least, "at most": rule.most}
    limits = [f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None]
    return f"{rule.question} ({', '.join(limits) or _listed(rule.accept, 'or')})"


def _procedure(design: Design) -> str:
    given = {
        "an account of the rules": design.rulebook,
        "a tutorial": design.tutorial,
        "a comprehension check": design.comprehension_check,
        "a sound check": design.sound_check,
    }
    stages = [stage for stage, is_given in given.items() if is_given]
    if design.reaction_trials:
        stages.append(counted(design.reaction_trials, "reaction-time trial"))
    if practice := sum(block.matches for block in design.practice):
        stages.append(counted(practice, "practice match", "practice matches"))
    always = [role for role in _RELATIONS if _always_names(design, role)]
    changed = {role for each in (*design.between, *design.within) for role in each.agents}
    for block in design.scored:
        matches = counted(block.matches, "scored match", "scored matches")
        if design.within:
            matches += f" in each of {len(design.within)} conditions"
        for role, agent in block.agents.items():
            who = agent.in_words
            if role in always and agent.profile:
                who = f"the condition's {role} (by default under {agent.profile.id})"
            matches += f" {_RELATIONS[role]} {who}"
        stages.append(matches)
    unless = _listed(sorted(changed.difference(always)), "or")
    ending = f", except where a condition changed the {unless}" if unless else ""
    asked = ""
    if questions := design.questions_after_match:
        asked = f" Each scored match was followed by {counted(len(questions), 'question')}."
    return f"A visit consisted of {_listed(stages, 'and')}{ending}.{asked}"


def _always_names(design: Design, role: Role) -> bool:
    kinds = filter(None, (design.between, design.within))
    return any(all(each.agent(role).name for each in kind) for kind in kinds)


def _conditions(design: Design, balanced: bool) -> Iterator[str]:
    def named(conditions: Sequence[Condition], conjunction: str) -> str:
        return _listed([f"{each.id} ({differences_of(each)})" for each in conditions], conjunction)

    if design.between:
        yield (
            f"Participants were assigned at random, in permuted blocks of {len(design.between)}, "
            f"to {named(design.between, 'or')}; groups were compared by Welch's 95% interval on "
            "participants' means."
        )
    if design.within:
        yield (
            f"Each played {named(design.within, 'and')}, in an order "
            f"{'' if balanced else 'partly '}counterbalanced by a Williams square; these were "
            "compared by a paired t interval (95%) on participants' means."
        )


def _rule_changes(rules: Mapping[str, str]) -> list[str]:
    return [f"{name} = {value}" for name, value in rules.items()]


def _exclusions(rules: Exclusions) -> list[str]:
    bounds = asdict(rules)
    faults = [
        wording.format(bounds[name])
        for name, wording in _FAULTS.items()
        if bounds[name] is not None and bounds[name] is not False
    ]
    sentences = [f"It excluded a match for {_listed(faults, 'or')}."] if faults else []
    checks = {"comprehension": rules.failed_comprehension, "sound": rules.failed_sound_check}
    if failed := [name for name, excludes in checks.items() if excludes]:
        sentences.append(f"Whoever failed the {_listed(failed, 'or')} check was left out.")
    if rules.least_matches:
        least = counted(rules.least_matches, "match", "matches")
        sentences.append(f"A participant counted only with at least {least} left.")
    return sentences


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
