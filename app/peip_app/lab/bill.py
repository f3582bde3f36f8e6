"""What is asked before a run that would call a model. It holds no Qt."""

from peip import Limits
from peip.models.player import check_services
from peip.players.hiring import hire, model_of
from peip_app.descriptions import short_name
from peip_app.translation import tr
from peip_lab.batch.bill import REPLY_TOKENS, Bill
from peip_lab.experiments.experiment import Experiment
from peip_lab.experiments.experiment_run import estimate_bills
from peip_lab.storage.store import Store


def has_a_model(experiment: Experiment) -> bool:
    return any(map(model_of, [*experiment.agents, experiment.partner, experiment.opponent]))


def estimate_in_words(store: Store, experiment: Experiment) -> str:
    """Empty if no call is left to make. It is slow and free, and refuses a set-up fault."""
    if not (bills := estimate_bills(store, experiment)):
        return ""
    check_services(hire(experiment.game, bill.agent, Limits()) for bill in bills)
    caveat = tr(
        "This takes a match to last as long as one of random play, and a reply to be of {count} "
        "tokens. A model that reasons writes many times more.",
        count=REPLY_TOKENS,
    )
    return "\n\n".join([*map(_in_words, bills), caveat])


def _in_words(bill: Bill) -> str:
    settings, name = model_of(bill.agent), short_name(bill.agent)
    calls = tr("{name}: about {calls:,} calls in {matches:,} matches")
    tokens = tr("{read:,} tokens in, {written:,} out")
    cost = tr("Its prices are not given.") if bill.cost is None else tr("Cost: about {cost:.4g}.")
    capped = settings and any((settings.caps.calls, settings.caps.tokens, settings.caps.cost))
    cap = tr("The run stops at its cap.") if capped else tr("It has no cap.")
    return f"{calls}\n{tokens}\n{cost} {cap}".format(
        name=name,
        calls=bill.calls,
        matches=bill.matches,
        read=bill.input_tokens,
        written=bill.output_tokens,
        cost=bill.cost,
    )
