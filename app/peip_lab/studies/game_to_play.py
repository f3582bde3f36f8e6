"""The game that a study's visits and releases really run.

A frozen study only describes its game, and may have come from anyone. So code that comes with no
library is run only from where the user has named it on this machine.
"""

from peip.errors import BadInput, printable, quoted
from peip.game import AnyGame
from peip.outside.names import has_library, names_code, split_settings, with_settings
from peip.registry import full_name, load_game
from peip_lab.outside.naming import label_of
from peip_lab.studies.design import Study


def game_to_play(study: Study, named_here: str | None) -> AnyGame:
    design = study.design
    if not design.outside:
        game = study.game
    elif names_code(design.game):
        game = load_game(with_frozen_settings(study, named_here))
    else:
        game = load_game(design.game)
    if design.rules_hash(game) != study.rules_hash:
        what = "code or settings" if design.outside else "rules"
        mend = "; use the very files that it was made with" if design.outside else ""
        name = printable(game.name, 100)
        raise BadInput(f"the {what} of {name} are not those that the study was frozen with{mend}")
    return game


def not_named(study: Study) -> str:
    game = quoted(label_of(study.design.game))
    return (
        f"{study.name} plays code that does not come with a library, {game}; if you trust your "
        "copy of it, name that with --game"
    )


def whole_name(study: Study, typed: str) -> str:
    """Of a GAME that the user says is this study's."""
    if not names_code(study.design.game):
        raise BadInput(f"--game: {study.name} plays no code of anyone's own, so leave it out")
    if not has_library(name := full_name(load_game(typed))):
        raise BadInput(f"--game: {study.name} plays {quoted(label_of(study.design.game))}")
    game_to_play(study, name)
    return name


def with_frozen_settings(study: Study, named_here: str | None) -> str:
    """Only the places of the code come from the user."""
    if not named_here:
        raise BadInput(not_named(study))
    (source, theirs), (_, frozen) = map(split_settings, (named_here, study.design.game))
    if frozen.get("redraw"):
        if not theirs.get("redraw"):
            raise BadInput(f"--game: the game of {study.name} has a redraw, so name its game file")
        frozen["redraw"] = theirs["redraw"]
    return with_settings(source, frozen)
