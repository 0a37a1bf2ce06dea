"""Holds the store at which a group's ranks meet. It is no rank, so it outlives any of them."""

import threading

from conformance.core.messages import events
from conformance.core.messages.requests import HoldRendezvous
from conformance.parallel.joining import hold_rendezvous
from conformance.runtime.workers.channel import Channel


def preload(request: HoldRendezvous) -> None:
    """Importing this module was all that there is to do."""


def run(request: HoldRendezvous, channel: Channel) -> None:
    store = hold_rendezvous(request.address)
    channel.emit(events.RendezvousOpen(port=store.port))
    threading.Event().wait()
