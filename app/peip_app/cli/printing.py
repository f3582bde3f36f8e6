"""A command's result: for people, or with `--json` for programs."""

from collections.abc import Mapping, Sequence

from peip_app.cli.common import print_json, print_table


def print_result(json: bool, data: Mapping[str, object], *lines: str) -> None:
    if json:
        print_json(data)
    else:
        print(*lines, sep="\n")


def print_rows(
    json: bool, name: str, keys: Sequence[str], rows: Sequence[Sequence[object]]
) -> None:
    if json:
        print_json({name: [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        print_table(keys, rows)
