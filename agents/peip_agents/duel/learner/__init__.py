"""A policy that learned the duel by self-play, to search it for exploits. See docs/learner.md."""
