"""All that this machine knows of an outside game's parity, which every report goes by.

A result's own verdict is only what was known when it was played.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from peip.game import AnyGame
from peip.outside.findings import folder_for, read_kept
from peip.records.recording import rules_hash
from peip_lab.outside.origins import Origin, merged
from peip_lab.storage.store import Store


def known_origins(store: Store, game: AnyGame, origins: Iterable[Origin]) -> list[Origin]:
    """The same releases of the library, with what stored matches and audits say of each."""
    if not (origins := list(origins)):
        return []
    standard = rules_hash(game, game.numbers_type())
    releases = {each.release for each in origins}
    stored = (
        Origin.of(verdict, stamp) for rules, verdict, stamp in store.sources() if rules == standard
    )
    return with_audits([*origins, *(o for o in stored if o.release in releases)], standard)


def with_audits(origins: Collection[Origin], rules: str) -> list[Origin]:
    audited = []
    for each in merged(origins):
        if kept := read_kept(folder_for(rules, each.library_version)):
            found = kept.findings
            audited.append(
                replace(
                    each,
                    verdict=found.verdict,
                    pairs=found.pairs,
                    person_sees_more=found.person_sees_more,
                )
            )
    return merged([*origins, *audited])
