"""Takes a worker's messages as fast as it sends them, so that it need not wait for them to be judged."""

import threading
from collections import deque
from typing import Any

from conformance.checks.link import Link

_BYTES_OF_A_MESSAGE = 2**12
"""Beside its tensors."""


class Backlog:
    def __init__(self, link: Link, limit: int) -> None:
        """Once it holds `limit` bytes it takes no more, and so the worker waits."""
        self._link = link
        self._limit = limit
        self._waiting: deque[tuple[object, int]] = deque()
        self._held = 0
        self._changed = threading.Condition()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        message = None
        while not isinstance(message, BaseException):
            before = self._link.bytes_received
            try:
                message = self._link.receive()
            except BaseException as error:  # The judging thread raises it, after all that came before.
                message = error
            size = self._link.bytes_received - before + _BYTES_OF_A_MESSAGE
            with self._changed:
                self._waiting.append((message, size))
                self._held += size
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._held < self._limit)

    def receive(self) -> Any:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting)
            message, size = self._waiting.popleft()
            self._held -= size
            self._changed.notify_all()
        if isinstance(message, BaseException):
            raise message
        return message
