"""Reads adapters' attributes for the supervisor. Loading one runs its code, which may do anything."""

from typing import Any

from conformance.devices import loading
from conformance.errors import BadInput
from conformance.worker.channel import Channel


def run(request: dict[str, Any], channel: Channel) -> None:
    try:
        channel.emit("adapters", adapters=loading.describe(request["source"]))
    except BadInput as error:
        channel.emit("broken", message=str(error))
