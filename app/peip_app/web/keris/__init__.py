"""Kêr-Is as a static site: what `peip export-web` needs to know of it."""

from collections.abc import Iterator

ENTRY = f"{__name__}.page"


def files() -> Iterator[tuple[str, bytes]]:
    # Imported here, because a browser imports this package too, and has no pygame.
    from peip_app.web.keris.site_files import site_files

    return site_files(ENTRY)
