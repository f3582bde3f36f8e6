"""The text that the page itself holds, since some is needed while the server cannot be reached."""

from peip_app.translation import tr


def page_words() -> dict[str, str]:
    return {
        "script": tr("This page needs JavaScript, and a recent Chrome, Edge, Firefox or Safari."),
        "connecting": tr("Connecting…"),
        "reconnecting": tr(
            "The connection was lost. Nothing that you finished is lost. Trying again…"
        ),
        "refused": tr("The server has ended this connection. Reload the page to go on."),
        "loading": tr("Loading…"),
        "waiting": tr("Waiting for the others…"),
        "paused": tr("Paused"),
        "resume": tr("Resume"),
        "stop": tr("Stop taking part"),
        "code": tr("Your code"),
        "fullScreen": tr("Full screen"),
        "mute": tr("Mute"),
        "muted": tr("Sound is off (M)"),
        "tooSmall": tr("This screen is too small for the game"),
        "useLarger": tr("It would be hard to read and to play. Please use a larger screen."),
        "playAnyway": tr("Play here anyway"),
        "volume": tr("Volume"),
        "tooSoon": tr("Too soon. Wait for the light."),
    }
