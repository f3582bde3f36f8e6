import os
import subprocess
import sys

import numpy as np
import pygame

from peip.rl import parallel_env, single_env
from peip.view_loading import default_settings
from peip_app.views import painter
from peip_app.views.duel.view import DuelView
from peip_games.duel.rules import Move
from support.matches import Scripted, play

EAST = 3


def test_pixels_are_what_the_view_draws_for_a_person_in_that_seat():
    env = parallel_env("duel", pixels=True, render_mode="rgb_array", rules={"match_ticks": 12})
    frames = [env.reset(seed=3)[0]]
    frames += [env.step(dict.fromkeys(env.agents, EAST))[0] for _ in range(5)]
    assert np.array_equal(env.render(), frames[-1]["seat_0"])

    people = [Scripted(lambda seen: Move("e")), Scripted(lambda seen: Move("w"))]
    play(people, seed="3", match_ticks=12)
    for agent, person in zip(env.possible_agents, people, strict=True):
        view = DuelView(person.briefing, default_settings(DuelView))
        surface = pygame.Surface(view.size, 0, 32)
        for frame, seen in zip(frames, person.seen, strict=True):
            view.see(seen)
            painter.draw(surface, view, seen.tick)
            assert np.array_equal(frame[agent], pygame.surfarray.array3d(surface).swapaxes(0, 1))


def test_small_pixels_are_the_same_picture_scaled_down():
    width, height = DuelView.size
    env = single_env("duel", pixels=(width // 4, height // 4), render_mode="rgb_array")
    small, _ = env.reset(seed=3)
    averaged = env.render().reshape(height // 4, 4, width // 4, 4, 3).mean(axis=(1, 3))
    assert np.abs(small - averaged).max() < 4


def test_drawing_needs_no_display_and_prints_nothing():
    program = "import peip.rl; peip.rl.single_env('duel', pixels=True).reset()"
    hidden = ("PYGAME_HIDE_SUPPORT_PROMPT", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
