"""The part of a study's report on its partners: how people scored beside each, and rated it."""

from collections.abc import Sequence

from msgspec import Struct

from peip_lab.reports.document import Section, Table, row
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate
from peip_lab.studies.analysis import Attempt, counted_in, forfeit_of
from peip_lab.studies.comparisons import participant_means
from peip_lab.studies.design import Design, Question
from peip_lab.studies.reported_answers import is_averaged, mean_answer
from peip_lab.studies.schedule import Arm, arms


class PartnerScores(Struct, frozen=True, kw_only=True):
    """Of one arm. The fields are keys of `--json`."""

    partner: str
    opponent: str | None
    condition: str | None
    participants: int
    mean: Estimate
    answers: dict[str, Estimate]  # to each number or scale that follows a match, by its column
    forfeits: int  # by the partner


def partner_scores(
    design: Design, judged: Sequence[Attempt], for_release: bool
) -> list[PartnerScores]:
    asked = [each for each in design.questions_after_match if is_averaged(each, for_release)]
    return [_scores(arm, asked, judged) for arm in arms(design) if arm.block.partner]


def partners_section(scores: Sequence[PartnerScores]) -> Section:
    rows = [
        {
            "partner": each.partner,
            **({"against": each.opponent} if len({s.opponent for s in scores}) > 1 else {}),
            **({"condition": each.condition} if each.condition else {}),
            "participants": each.participants,
            "mean Y": each.mean,
            **each.answers,
            "its forfeits": each.forfeits,
        }
        for each in scores
    ]
    text = [
        "Each mean is of participants' means, in the matches that count. A match that the partner "
        "forfeited is not among them, so an agent that fails when it is losing looks too good."
    ]
    table = Table("partners", list(rows[0]), [row(*cells.values()) for cells in rows])
    return Section("Partners", text, [table])


def _scores(arm: Arm, asked: Sequence[Question], judged: Sequence[Attempt]) -> PartnerScores:
    def means(question: Question | None = None) -> list[float]:
        return list(participant_means(counted_in(arm, judged), question).values())

    scored = (each for each in judged if each.fixture.arm == arm and not each.fixture.practice)
    ys, opponent = means(), arm.block.agents.get("opponent")
    return PartnerScores(
        partner=arm.block.agent("partner").in_words,
        opponent=opponent.in_words if opponent else None,
        condition=arm.condition or None,
        participants=len(ys),
        mean=estimates.mean(ys) if ys else estimates.missing("no scores yet"),
        answers={f"q_{each.id}": mean_answer(each, means(each)) for each in asked},
        forfeits=sum(forfeit_of("partner") in each.reasons for each in scored),
    )
