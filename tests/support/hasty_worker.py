"""A match worker with no countdown, no slow ending, and only the tutorial's first lesson."""

import sys

from peip_app.online.match_worker import serve
from peip_app.views.duel import lessons, view
from peip_lab.live import session

if __name__ == "__main__":
    session.COUNTDOWN_SECONDS = 0
    session.Session._busy = lambda self: False
    view.drill = lambda rules: lessons.drill(rules)[:1]
    serve(*sys.argv[1:])
