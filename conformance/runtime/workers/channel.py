"""A job's way to tell the supervisor what happens: one event a line."""

import os
import struct
import threading

from conformance.core.messages import wire
from conformance.core.messages.events import Event

REQUEST_SIZES = struct.Struct("II")
"""Its bytes, and how many descriptors come with it."""
DESCRIPTORS_AT_ONCE = 200
"""Linux passes at most 253 in one message."""


class Channel:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._lock = threading.Lock()

    def emit(self, event: Event) -> None:
        # The leading newline ends whatever a killed writer left unfinished.
        data = b"\n" + wire.encode(event) + b"\n"
        with self._lock:
            while data:
                data = data[os.write(self.descriptor, data) :]
