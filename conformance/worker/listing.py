"""Lists a library's models for the supervisor."""

from typing import Any

from conformance.worker.channel import Channel


def preload(request: dict[str, Any]) -> None:
    from conformance.build import catalogue

    catalogue.tasks(request["library"])


def run(request: dict[str, Any], channel: Channel) -> None:
    from conformance.build import catalogue

    channel.emit("names", names=catalogue.tasks(request["library"]))
