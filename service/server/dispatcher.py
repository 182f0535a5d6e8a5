"""Who answers a whole request: the app at once, the child in its turn, or the server with a problem."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from time import monotonic
from typing import NoReturn
from wsgiref.types import WSGIApplication, WSGIEnvironment

from service.api.http.problems import Problem
from service.server.backlog import Backlog, Job
from service.server.child import Child
from service.server.limits import MAX_UNREAD, SMALL_REPLY
from service.server.problems import CRASHED, OVERLOADED, PROBLEM, problem_app
from service.server.reply import HttpReply, call
from service.server.request import HttpRequest
from service.settings import Settings

_log = logging.getLogger("gunicorn.error")


class Dispatcher:
    def __init__(self, app: WSGIApplication, is_costly: Callable[[WSGIEnvironment], bool], settings: Settings) -> None:
        self._app = app
        self._is_costly = is_costly
        self._problem_app = problem_app(settings)
        self._backlog = Backlog()
        self._unread: Counter[str] = Counter()  # Bytes, by path.
        self._changed = asyncio.Event()
        self.child = Child(self._call_app)

    def submit(
        self,
        request: HttpRequest,
        deliver: Callable[[HttpRequest, HttpReply], None],
        caller_has_gone: Callable[[], bool],
    ) -> None:
        """Have `deliver` called once, now or later, unless the caller goes first."""
        if request.problem:
            deliver(request, self._refuse(request.environ, request.problem))
        elif not (self._is_costly(request.environ) or self._is_backed_up(request.path)):
            reply = self._call_app(request.environ)
            if len(reply.body) > SMALL_REPLY and self._unread.total() >= MAX_UNREAD:
                reply = self._refuse(request.environ, OVERLOADED)
            deliver(request, reply)
        elif self._backlog.admit(Job(request, deliver, caller_has_gone)):
            self._changed.set()
        else:
            deliver(request, self._refuse(request.environ, OVERLOADED))

    def count_unread(self, path: str, change: int) -> None:
        """Replies that clients have yet to take are never dropped to make room, so they hold up new ones."""
        self._unread += Counter({path: change})  # Which forgets a path that comes to nothing.
        self._changed.set()

    def expire(self, now: float) -> None:
        while job := self._backlog.take_overdue(now):
            job.deliver(job.request, self._refuse(job.request.environ, OVERLOADED))

    async def work_through_backlog(self) -> NoReturn:
        while True:
            await self._changed.wait()
            while job := self._backlog.take_next(self._has_room):
                job.deliver(job.request, await self._ask_child(job))
            self._changed.clear()

    def _is_backed_up(self, path: str) -> bool:
        return self._unread.get(path, 0) >= MAX_UNREAD // 2

    def _has_room(self, path: str) -> bool:
        return not self._is_backed_up(path) and self._unread.total() < MAX_UNREAD

    async def _ask_child(self, job: Job) -> HttpReply:
        began = monotonic()
        try:
            return await self.child.answer(job.request.environ)
        except OSError as error:
            _log.error("The process for costly calls failed (%s), and will be replaced", error)
            return self._refuse(job.request.environ, CRASHED)
        finally:
            self._backlog.charge(job, monotonic() - began)

    def _call_app(self, environ: WSGIEnvironment) -> HttpReply:
        try:
            return call(self._app, environ)
        except Exception:
            _log.exception("The app failed to answer")
            return self._refuse(environ, CRASHED)

    def _refuse(self, environ: WSGIEnvironment, problem: Problem) -> HttpReply:
        return call(self._problem_app, environ | {PROBLEM: problem})
