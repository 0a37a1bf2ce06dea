"""Runs candidate reproducers, one after another, as `python script.py` would."""

import faulthandler
import importlib
import json
import runpy
import socket
import sys
from collections.abc import Callable

from conformance.core.device_spec import DeviceSpec
from conformance.core.failure import Failure
from conformance.core.messages import events
from conformance.core.messages.requests import TryScripts
from conformance.devices.activation import require_packages
from conformance.runtime.workers.channel import Channel


def preload(request: TryScripts) -> None:
    importlib.import_module("torch")


def load_plugins(spec: DeviceSpec) -> None:
    from conformance.numerics import torch_internals

    require_packages(spec)
    if spec.autoload:
        torch_internals.import_device_backends()


def outcome_of(script: Callable[[], object]) -> events.ScriptEnded:
    try:
        script()
    except SystemExit:
        return events.ScriptEnded(outcome="wrong")
    except Exception as error:  # Whatever the script raises is its outcome.
        return events.ScriptEnded(outcome="raised", failure=Failure.of(error))
    finally:
        faulthandler.cancel_dump_traceback_later()
    return events.ScriptEnded(outcome="passed")


def run(request: TryScripts, channel: Channel, link: int) -> None:
    if request.device:
        load_plugins(request.device)
    with socket.socket(fileno=link) as connection, connection.makefile() as commands:
        for line in commands:
            sys.argv = json.loads(line)
            channel.emit(outcome_of(lambda: runpy.run_path(sys.argv[0], run_name="__main__")))
