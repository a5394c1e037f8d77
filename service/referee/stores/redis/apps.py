"""What is kept for apps. A write goes to one shard, and a read merges them all.

The feed and the deliveries are sorted sets, not streams: erasure must rewrite an event in its
place, and each delivery has a retry time of its own.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from ..apps import AppChange, AppDeletion, Delivery, ListingPage, MatchFilter, Timer
from ..clock import StoreClock
from ..feed import POSITIONS_PER_MILLISECOND, Feed, ShardPage
from ..interface import Wake
from ..listing import TERM_LENGTH, Place, page_of, place_in, term_for, term_for_former, terms_of
from ..shards import SHARDS, shard_of, shard_of_creation
from . import scripts
from .batching import Command
from .executor import Call, Executor, script_call
from .keys import Keys
from .subscriber import Subscriber

# lua/app.lua has these two as well.
_TIME_LENGTH = 13
_POSITION_LENGTH = 16

_ITEMS_PER_SCRIPT = 200


class RedisAppStore(Feed):
    def __init__(
        self,
        executor: Executor,
        subscriber: Subscriber,
        keys: Keys,
        clock: StoreClock,
        event_ttl: int,
    ) -> None:
        super().__init__(clock, event_ttl, SHARDS)
        self._executor = executor
        self._subscriber = subscriber
        self._keys = keys

    def commit_call(self, match_id: str, commit_arguments: Command, change: AppChange) -> Call:
        app, listing, creation, shard = (
            change.app,
            change.listing,
            change.creation,
            _shard(match_id),
        )
        keys = [*self._keys.of_app(app)[shard], self._keys.match(match_id)]
        if creation:
            if shard_of_creation(app, creation.key) != shard:
                raise ValueError("The match's id must be made from its creation record's key.")
            keys.append(self._keys.creation(app, shard, creation.key))
        return script_call(
            scripts.APP_COMMIT,
            keys,
            *commit_arguments,
            match_id,
            _time_text(listing.created_at) + "".join(terms_of(app, listing)),
            listing.summary,
            b"" if change.due_at is None else change.due_at,
            *((creation.value, creation.ttl_seconds) if creation else (b"", b"")),
            *self._event_arguments(change),
        )

    def delete_call(self, match_id: str, deletion: AppDeletion) -> Call:
        keys = [*self._keys.of_app(deletion.app)[_shard(match_id)], self._keys.match(match_id)]
        events = self._event_arguments(deletion)
        return script_call(scripts.APP_DELETE, keys, match_id, deletion.parent, *events)

    def load_creation(self, app: str, key: str) -> bytes | None:
        record = self._keys.creation(app, shard_of_creation(app, key), key)
        value, expires = self._executor.run(Call(record, ("HMGET", record, "value", "expires")))
        return value if int(expires or 0) > self._clock.now() else None

    def list_matches(
        self, app: str, where: MatchFilter, limit: int, cursor: str | None = None
    ) -> ListingPage:
        term, after = term_for(app, where), place_in(app, cursor) if cursor else None
        found: list[tuple[Place, bytes]] = []
        while len(found) <= limit:  # More than once only if it meets expired matches.
            places = self._places(app, term, after, limit + 1)
            found += self._summaries(app, term, places)
            if len(places) <= limit:
                break
            after = places[-1]
        return page_of(app, found, limit)

    def matches_of_player(self, app: str, player_id: str) -> list[str]:
        found: list[Place] = []
        for term in (
            term_for(app, MatchFilter(player_id=player_id)),
            term_for_former(app, player_id),
        ):
            after = None
            while places := self._places(app, term, after, _ITEMS_PER_SCRIPT):
                found += places
                after = places[-1]
        return list(dict.fromkeys(place.match_id for place in found))

    def rewrite_events(self, app: str, holding: bytes, rewrite: Callable[[bytes], bytes]) -> None:
        self.sweep(app)  # The listing entries of expired matches may also name the player.
        for keys in self._keys.of_app(app):
            after = b"0"
            while True:
                find = script_call(
                    scripts.FIND_EVENTS, [keys.feed], after, _ITEMS_PER_SCRIPT, holding
                )
                last, members = self._executor.run(find)
                if last is None:
                    break
                # If another erasure changed one of them first, the page is searched again.
                if self._replace_events(keys.feed, members, rewrite):
                    after = last[:_POSITION_LENGTH]

    def claim_timers(self, limit: int, lease_ms: int) -> list[Timer]:
        now, keys = self._clock.now(), self._keys.timers
        calls = [
            script_call(scripts.CLAIM_TIMERS, [keys[shard]], now, now + lease_ms, count)
            for shard, count in self._count_due(keys, now, limit).items()
        ]
        return [
            Timer(match_id.decode(), int(float(due_at)), now + lease_ms)
            for due in self._executor.run_all(calls, partial=True)
            if due
            for match_id, due_at in zip(due[::2], due[1::2], strict=True)
        ]

    def finish_timer(self, timer: Timer, due_at: int | None) -> None:
        key = self._keys.timers[_shard(timer.match_id)]
        arguments = timer.match_id, timer.leased_until, b"" if due_at is None else due_at
        self._executor.run(script_call(scripts.FINISH_TIMER, [key], *arguments))

    def claim_deliveries(self, app: str, limit: int, lease_ms: int) -> list[Delivery]:
        now, oldest, keys = self._clock.now(), self._oldest_position(), self._keys.of_app(app)
        counts = self._count_due([each.deliveries for each in keys], now, limit)
        calls = [
            script_call(scripts.CLAIM_DELIVERIES, keys[shard], now, now + lease_ms, count, oldest)
            for shard, count in counts.items()
        ]
        deliveries = []
        for shard, claimed in zip(counts, self._executor.run_all(calls, partial=True), strict=True):
            for member, attempt in claimed or ():
                position, event = _split(member)
                created_at = position // POSITIONS_PER_MILLISECOND
                deliveries.append(Delivery(app, shard, position, event, created_at, attempt))
        return sorted(deliveries, key=lambda delivery: delivery.position)

    def finish_delivery(self, delivery: Delivery) -> None:
        keys = self._keys.of_app(delivery.app)[delivery.shard]
        self._executor.run(script_call(scripts.FINISH_DELIVERY, keys, _position_text(delivery)))

    def retry_delivery(self, delivery: Delivery, due_at: int) -> None:
        key = self._keys.of_app(delivery.app)[delivery.shard].deliveries
        self._executor.run(Call(key, ("ZADD", key, "XX", due_at, _position_text(delivery))))

    def oldest_undelivered(self, app: str) -> int | None:
        first = (self._oldest_position(), "+inf", "LIMIT", 0, 1)
        keys = [each.undelivered for each in self._keys.of_app(app)]
        found = self._executor.run_all([Call(key, ("ZRANGEBYSCORE", key, *first)) for key in keys])
        positions = [int(position) for shard in found for position in shard]
        return min(positions) // POSITIONS_PER_MILLISECOND if positions else None

    def sweep(self, app: str) -> None:
        times = self._clock.now(), self._event_ttl_ms

        def in_every_shard(script: scripts.Script, argument: int) -> list[Any]:
            calls = [script_call(script, keys, *times, argument) for keys in self._keys.of_app(app)]
            return self._executor.run_all(calls)

        swept = in_every_shard(scripts.SWEEP, _ITEMS_PER_SCRIPT)
        while any(has_more for has_more, _ in swept):
            swept = in_every_shard(scripts.SWEEP, _ITEMS_PER_SCRIPT)
        in_every_shard(scripts.KEEP_HISTORY, max(last_expiry for _, last_expiry in swept))

    def _event_arguments(self, change: AppChange | AppDeletion) -> Command:
        channel = self._keys.feed_channel(change.app)
        return self._clock.now(), self._event_ttl_ms, channel, int(change.deliver), *change.events

    def _places(self, app: str, term: str, after: Place | None, limit: int) -> list[Place]:
        """The next matches under a term, from all shards."""
        # A time is made of digits, which all sort before the colon.
        end = _time_text(after.created_at) + after.match_id if after else ":"
        bounds = (f"({term}{end}", f"({term}", "LIMIT", 0, limit)
        keys = [each.terms for each in self._keys.of_app(app)]
        shards = self._executor.run_all(
            [Call(key, ("ZREVRANGEBYLEX", key, *bounds)) for key in keys]
        )
        members = sorted((member for shard in shards for member in shard), reverse=True)
        texts = [member[TERM_LENGTH:].decode() for member in members[:limit]]
        return [Place(int(text[:_TIME_LENGTH]), text[_TIME_LENGTH:]) for text in texts]

    def _summaries(self, app: str, term: str, places: list[Place]) -> list[tuple[Place, bytes]]:
        now, keys = self._clock.now(), self._keys.of_app(app)
        by_shard: dict[int, list[str]] = defaultdict(list)
        for place in places:
            by_shard[_shard(place.match_id)].append(place.match_id)
        calls = [
            script_call(scripts.READ_LISTINGS, keys[shard], now, term, *match_ids)
            for shard, match_ids in by_shard.items()
        ]
        summaries: dict[str, bytes | None] = {}
        for match_ids, found in zip(by_shard.values(), self._executor.run_all(calls), strict=True):
            summaries.update(zip(match_ids, found, strict=True))
        return [(p, summary) for p in places if (summary := summaries[p.match_id]) is not None]

    def _replace_events(
        self, feed: bytes, members: list[bytes], rewrite: Callable[[bytes], bytes]
    ) -> bool:
        pairs = [(old, old[:_POSITION_LENGTH] + rewrite(old[_POSITION_LENGTH:])) for old in members]
        changed = [member for pair in pairs if pair[0] != pair[1] for member in pair]
        call = script_call(scripts.REPLACE_EVENTS, [feed], *changed)
        return not changed or 2 * self._executor.run(call, durable=True) == len(changed)

    def _count_due(self, keys: list[bytes], now: int, limit: int) -> Counter[int]:
        """How many of the `limit` longest overdue members each shard has."""
        due = ("-inf", now, "WITHSCORES", "LIMIT", 0, limit)
        calls = [Call(key, ("ZRANGEBYSCORE", key, *due)) for key in keys]
        times = sorted(
            (float(due_at), shard)
            for shard, found in enumerate(self._executor.run_all(calls, partial=True))
            for due_at in (found or ())[1::2]
        )
        return Counter(shard for _, shard in times[:limit])

    def _read_shards(self, app: str, positions: Sequence[int], limit: int) -> list[ShardPage]:
        """Asks each shard for about twice its share, and for more only where that was too few."""
        oldest, keys = self._oldest_position(), self._keys.of_app(app)

        def read(shards: Sequence[int], count: int) -> dict[int, ShardPage]:
            calls = [
                script_call(
                    scripts.READ_FEED, keys[n], max(positions[n], oldest - 1), oldest, count
                )
                for n in shards
            ]
            replies = self._executor.run_all(calls)
            return {n: _shard_page(reply, count) for n, reply in zip(shards, replies, strict=True)}

        pages = read(range(SHARDS), min(limit, 2 * limit // SHARDS + 4))
        found = sorted(position for page in pages.values() for position, _ in page.events)
        end = found[limit - 1] if len(found) >= limit else math.inf
        pages |= read([n for n, p in pages.items() if p.has_more and p.events[-1][0] < end], limit)
        return list(pages.values())

    def _watch(self, app: str, wake: Wake) -> None:
        self._subscriber.watch(self._keys.feed_channel(app), wake)

    def _unwatch(self, app: str) -> None:
        self._subscriber.unwatch(self._keys.feed_channel(app))


def _shard(match_id: str) -> int:
    shard = shard_of(match_id)
    if shard is None:
        raise ValueError("An app's match needs an id from `new_app_match_id`.")
    return shard


def _shard_page(reply: list[Any], limit: int) -> ShardPage:
    since, last_expired, members = reply
    events = [_split(member) for member in members]
    history_since = int(since) if since else None
    return ShardPage(history_since, int(last_expired or 0), events, has_more=len(events) == limit)


def _split(member: bytes) -> tuple[int, bytes]:
    return int(member[:_POSITION_LENGTH]), member[_POSITION_LENGTH:]


def _time_text(milliseconds: int) -> str:
    return str(milliseconds).zfill(_TIME_LENGTH)


def _position_text(delivery: Delivery) -> str:
    return str(delivery.position).zfill(_POSITION_LENGTH)
