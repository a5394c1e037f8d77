"""What keeps the making of examples away from the real store and the real metrics."""

from collections import Counter, defaultdict

from ..stores.interface import Commit, Loaded, Page, Tally, Wake


class Notepad:
    """A store for one caller at a time, in which nothing expires and nobody is woken."""

    def __init__(self) -> None:
        self._commits: dict[str, list[Commit]] = defaultdict(list)
        self._tallies: Counter[str] = Counter()

    def load(self, match_id: str, receipt: str | None = None) -> Loaded | None:
        commits = self._commits[match_id]
        version = next((c.version for c in commits if receipt and c.receipt == receipt), None)
        return Loaded(commits[-1].match, version) if commits else None

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        commits = self._commits[match_id]
        entries = [commit.entry for commit in commits[after + 1 :][:limit]]
        return Page(commits[-1].match, entries) if commits else None

    def commit(self, match_id: str, commit: Commit) -> bool:
        self._commits[match_id].append(commit)
        return True

    def confirm(self, match_id: str, commit_id: str) -> bool:
        return True

    def delete(self, match_id: str) -> None:
        self._commits[match_id].clear()

    def tally(self, name: str, window_seconds: int) -> Tally:
        self._tallies[name] += 1
        return Tally(self._tallies[name], window_seconds)

    def warnings(self) -> list[str]:
        return []

    def watch(self, match_id: str, wake: Wake) -> None: ...

    def unwatch(self, match_id: str) -> None: ...

    def ping(self) -> None: ...

    def close(self) -> None: ...


class Unobserved:
    def moved(self, game: str, cause: str, outcome: str) -> None: ...

    def lost_race(self, game: str) -> None: ...

    def streams_open(self, count: int) -> None: ...
