"""Runs a candidate reproducer as one of `torchrun`'s processes would."""

import importlib
import sys

from conformance.core.messages.requests import TryScriptAsRank
from conformance.parallel import joining
from conformance.runtime.workers import trial
from conformance.runtime.workers.channel import Channel


def preload(request: TryScriptAsRank) -> None:
    importlib.import_module("torch")


def run(request: TryScriptAsRank, channel: Channel) -> None:
    joining.announce(request.rank, request.device)
    trial.load_plugins(request.device)
    sys.argv = ["reproducer.py"]
    channel.emit(trial.outcome_of(lambda: exec(request.source, {"__name__": "__main__"})))
