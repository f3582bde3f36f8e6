"""Starts a match worker. The language comes first, since views translate as they are imported."""

import sys

from peip_app.online.settings import speak

if __name__ == "__main__":
    language, home, game = sys.argv[1:]
    speak(language)
    from peip_app.online.match_worker import serve

    serve(home, game)
