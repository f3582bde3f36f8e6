"""Importing this registers the games with Gymnasium, as the id "peip.rl.ids:peip/duel-v1" does."""

from gymnasium.envs.registration import EnvSpec, registry

from peip.registry import entry_for, working_games


def _register() -> None:
    """`vector_env` has ids of its own, since `make_vec` of a plain one gives a `SyncVectorEnv`."""
    for game in working_games():
        if entry_for("peip.arrays", game) and (game.reference_agent or game.seats == 1):
            for suffix, vector in ("", None), ("-batched", "peip.rl:vector_env"):
                name, arguments = f"peip/{game.name}{suffix}-v{game.version}", {"game": game.name}
                spec = EnvSpec(
                    name, "peip.rl:single_env", kwargs=arguments, vector_entry_point=vector
                )
                registry.setdefault(name, spec)


_register()
