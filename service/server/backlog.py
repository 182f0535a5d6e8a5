"""Costly calls that wait for the child: how many may, and whose turn is next."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from service.server.limits import MAX_PLACES, MAX_PLACES_PER_PATH, PLACE_BYTES, WAIT_SECONDS
from service.server.reply import HttpReply
from service.server.request import HttpRequest

_HALF_LIFE_SECONDS = 2


@dataclass(eq=False)
class Job:
    request: HttpRequest
    deliver: Callable[[HttpRequest, HttpReply], None]
    caller_has_gone: Callable[[], bool]
    since: float = field(default_factory=monotonic)

    def __post_init__(self) -> None:
        self.path = self.request.path
        self.places = 1 + self.request.size() // PLACE_BYTES


class Backlog:
    def __init__(self) -> None:
        self.jobs: deque[Job] = deque()
        self._spent: dict[str, float] = {}  # The child's recent seconds, by path.

    def admit(self, job: Job) -> bool:
        """Whether there was room. No one path can take it all."""
        self._forget_the_gone()
        taken = sum(each.places for each in self.jobs)
        taken_by_path = sum(each.places for each in self.jobs if each.path == job.path)
        if taken >= MAX_PLACES or taken_by_path >= MAX_PLACES_PER_PATH:
            return False
        self.jobs.append(job)
        return True

    def take_next(self, has_room: Callable[[str], bool]) -> Job | None:
        """The oldest of the path that has had least time lately, so that portraits do not queue behind fights."""
        self._forget_the_gone()
        ready = (job for job in self.jobs if has_room(job.path))
        job = min(ready, key=lambda each: self._spent.get(each.path, 0), default=None)
        if job:
            self.jobs.remove(job)
        return job

    def take_overdue(self, now: float) -> Job | None:
        return self.jobs.popleft() if self.jobs and now - self.jobs[0].since > WAIT_SECONDS else None

    def charge(self, job: Job, seconds: float) -> None:
        fading = 0.5 ** (seconds / _HALF_LIFE_SECONDS)
        self._spent = {path: spent * fading for path, spent in self._spent.items() if spent > 0.001}
        self._spent[job.path] = self._spent.get(job.path, 0) + seconds

    def _forget_the_gone(self) -> None:
        self.jobs = deque(job for job in self.jobs if not job.caller_has_gone())
