"""The file that a new study starts from."""

from pathlib import Path
from string import Template

from peip.game import AnyGame
from peip.outside.names import is_outside
from peip.referee.seating import check_playable, rule_numbers
from peip.registry import entry_for, full_name
from peip_lab.outside.naming import game_beside
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent
from peip_lab.studies.design_file.game_key import as_yaml
from peip_lab.studies.roles import roles_in

_SHOWN_THE_SAME = "were shown exactly what you were,\n    and could do only what you could."
_WITHIN_EXAMPLE = """
  #   within: # each person plays the scored matches under every one, in a balanced order
  #     - id: limited
  #       profile: human-like
  #     - id: unlimited
  #       profile: open-cognition"""
_PARTNER = """
  # Who plays beside the participant, unless a block or a condition says otherwise.
  partner: {agent}
  partner_profile: {profile}
"""
_PARTNERS_EXAMPLE = """
  #   within: # each person plays the scored matches under every one, in a balanced order
  #     - id: usual
  #     - id: other
  #       partner: {agent}"""
_RATING = """
    - id: partner
      text: How good a partner did you have in that match?
      type: scale
      least: 1
      most: 7
      anchors: [very poor, very good]
      required: yes"""
_REAL_TIME_LIMITS = """
    round_trip: 150 ms # the median
    frame_rate: 45 # a second, at least"""


def template(title: str, game: AnyGame, participants: int, typed: str = "") -> str:
    """If a game file was `typed`, it names that, which can then be edited until it is frozen."""
    check_playable(game)
    ours = not is_outside(game.name)  # no other has sound, or is known to be fair
    timed, roles, usual = game.tick_rate is not None, roles_in(game), usual_opponent(game)
    rival, teamed = "opponent" in roles, "partner" in roles
    another = next((each for each in reversed(game.ladder) if each != usual), "random")
    rulebook = game.rulebook(rule_numbers(game, {}))
    return Template(Path(__file__).with_name("template.yaml").read_text("utf-8")).substitute(
        title=as_yaml(title),
        game=full_name(game) if ours else as_yaml(game_beside(typed or full_name(game), Path())),
        sounds=" and sudden sounds" if ours else "",
        headphones=" Please wear headphones, with the sound on." if ours else "",
        programs=_SHOWN_THE_SAME if ours else "played the same game.",
        participants=participants,
        rulebook=_yes_or_no(rulebook),
        tutorial=_yes_or_no(entry_for("peip.tutorials", game)),
        comprehension_check=_yes_or_no(rulebook and rulebook.questions),
        sound_check=_yes_or_no(rulebook and timed and ours),
        minutes=30 if timed else 50,
        reaction_trials=15 if timed else 0,
        opponent=f"\n    opponent: {usual}\n    profile: {REFERENCE_PROFILE}" if rival else "",
        partner=_PARTNER.format(agent=usual, profile=REFERENCE_PROFILE) if teamed else "",
        varied="an opponent, a partner, their profiles" if teamed else "an opponent, its profile",
        within=_PARTNERS_EXAMPLE.format(agent=another) if teamed else _WITHIN_EXAMPLE * rival,
        rating=_RATING if teamed else "",
        dropped="10%" if timed else "",
        rate=round(0.9 * game.observation_rate) if game.observation_rate else "",
        late="5%" if timed and roles else "",
        real_time_limits=_REAL_TIME_LIMITS if timed else "",
        idle=20 if timed else 180,
    )


def _yes_or_no(truth: object) -> str:
    return "yes" if truth else "no"
