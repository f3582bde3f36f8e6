"""The happenings of one tick."""

from peip_games.duel.compiled.jit import inlined
from peip_games.duel.compiled.world import Record


@inlined
def happen(world: Record, kind: int, seat: int, x: int, y: int, count: int) -> None:
    news = world.news[world.news_count]
    news.kind, news.seat, news.x, news.y, news.count = kind, seat, x, y, count
    world.news_count += 1
