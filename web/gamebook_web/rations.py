"""How much one address may add to the store, so that nobody can quickly fill the disk."""

from __future__ import annotations

import ipaddress
import math
import time

from flask import request
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from gamebook import Game

from .language import current_words

GAMES_PER_HOUR = 600  # a class of thirty behind one address, each starting again every three minutes
_DAILY_BYTES_PER_GAME = 500_000  # so 300 MB a day


class Rations:
    def __init__(self, games_per_hour: int) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._count = RateLimitItemPerHour(games_per_hour)
        self._bytes = RateLimitItemPerDay(games_per_hour * _DAILY_BYTES_PER_GAME)

    def count(self, deed: str) -> None:
        """Count one more game "begun", "imported" or "copied". Each has an allowance of its own."""
        self._spend(self._count, 1, f"ration.{deed}")

    def weigh(self, game: Game) -> None:
        """Count the room that a game is about to take in the store."""
        self._spend(self._bytes, len(game.save().encode()), "ration.stored")

    def _spend(self, allowance: RateLimitItem, cost: int, complaint: str) -> None:
        key = complaint, _network(request.remote_addr or "")
        if self._limiter.hit(allowance, *key, cost=cost):
            return
        seconds = max(1, math.ceil(self._limiter.get_window_stats(allowance, *key).reset_time - time.time()))
        words = current_words()
        if seconds <= 3600:
            wait = words.say("ration.minutes", count=math.ceil(seconds / 60))
        else:
            wait = words.say("ration.hours", count=math.ceil(seconds / 3600))
        raise TooManyRequests(
            " ".join([words.say(complaint), wait, words.say("ration.safe")]), retry_after=seconds
        )


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
