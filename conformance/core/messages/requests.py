"""What the supervisor asks a worker to do."""

from typing import ClassVar, Literal

from conformance.core.case import Case
from conformance.core.device_spec import DeviceSpec
from conformance.core.messages.link import Unchecked
from conformance.core.messages.wire import Message
from conformance.core.progress import Place
from conformance.core.ranks import Rank

Diagnose = Literal["first", "only"] | None
"""Whether a case is observed before its undisturbed steps, to see which call ends the process."""


class Request(Message):
    job: ClassVar[str]
    """The module that serves it, with `preload(request)` and `run(request, channel)`."""

    @property
    def holds_a_card(self) -> bool:
        """If not, nobody need wait while its process is taken down."""
        return True


class DescribeAdapters(Request):
    job = "conformance.runtime.workers.describing"
    source: str


class ListModels(Request):
    job = "conformance.runtime.workers.listing"
    library: str
    abilities: list[str] = []
    """Those to look for, which can take seconds each."""


class SizeCases(Request):
    job = "conformance.runtime.workers.sizing"
    cases: list[Case]
    """Of one model at one size."""
    are_on_the_host: list[bool]


class FindFactories(Request):
    job = "conformance.runtime.workers.finding"
    source: str
    names: list[str]


class Probe(Request):
    job = "conformance.runtime.workers.probe"
    device: DeviceSpec
    needs_torch: bool


class CheckHealth(Request):
    job = "conformance.runtime.workers.health"
    device: DeviceSpec


CALL_ON_THE_CPU = "call-on-the-cpu"
"""A file in a referee's scratch folder, with the kind of varied call that it is trying."""


class JudgeCase(Request):
    job = "conformance.runtime.workers.referee"
    case: Case
    device: DeviceSpec
    threads: int | None
    checks: list[str]
    scratch: str
    memory: int
    waits_for_memory: bool
    known_causes: list[str]
    """Those that have a reproducer already."""
    backlog_bytes: int = 0
    """How much may wait to be judged."""
    judging_threads: int | None = None
    """Once the reference is there, where other referees work beside it."""
    fatal_variations: list[int] = []
    """Those that have ended earlier workers of the case. It goes on after the last."""
    crashing_calls: list[str] = []
    """The kinds of varied call on which a kernel of the CPU has ended earlier referees of the case."""

    @property
    def holds_a_card(self) -> bool:
        return False


class RunCase(Request, kw_only=True):
    """As one of its ranks, which is usually the only one."""

    job = "conformance.runtime.workers.device_case"
    case: Case
    device: DeviceSpec
    rank: Rank
    threads: int | None
    checks: list[str]
    observes: bool
    """Whether operators may be observed, also to explain a failure of compiled code."""
    is_buffered: bool = False
    """Whether it hands its values over without waiting for verdicts. Otherwise it runs in lockstep."""
    unchecked: Unchecked = Unchecked(set(), set())
    """What earlier cases have shown can be judged only at its public call."""
    diagnose: Diagnose
    trace: str | None
    timing_budget: float
    checkpoint: str
    """A folder on the rank's own machine."""
    resumes: bool
    """Whether this is the fresh process that loads it."""

    @property
    def holds_a_card(self) -> bool:
        return not self.device.runs_on_host


class HoldRendezvous(Request):
    job = "conformance.runtime.workers.rendezvous"
    address: str


class Experiment(Request):
    job = "conformance.runtime.workers.experiment"
    case: Case
    device: DeviceSpec
    calls: dict[str, str]
    """By operator, the file that holds its failing call."""


class TryScripts(Request):
    job = "conformance.runtime.workers.trial"
    device: DeviceSpec | None


class TryScriptAsRank(Request):
    job = "conformance.runtime.workers.rank_trial"
    device: DeviceSpec
    rank: Rank
    source: str


class Examine(Request):
    job = "conformance.tools.doctor.worker"
    device: DeviceSpec
    done: list[str]


class ExamineGroup(Request):
    job = "conformance.tools.doctor.group_worker"
    device: DeviceSpec
    rank: Rank
    done: list[str]


class ChooseCompiler(Request):
    job = "conformance.tools.selftest.compiler_choice"
    device: DeviceSpec


class RecordCalls(Request):
    job = "conformance.tools.call_recorder"
    case: Case


class ListOperators(Request):
    job = "conformance.runtime.workers.operator_listing"


class Sweep(Request):
    """It then reads one `SweepCase` after another from its link."""

    job = "conformance.runtime.workers.sweep"
    device: DeviceSpec
    threads: int | None
    progress: str
    compiles: bool


class SweepCase(Request):
    """It is no job."""

    case: Case
    scratch: str
    known_causes: list[str]
    endings: list[Place]
    """Where earlier workers died or stopped in this case. It goes on after the last."""
    describes_the_last: bool
    """Whether to go as far as the call that ended the last worker, and report that call without making it."""


class WatchProcess(Request):
    """It is no job. Every Python process of a watched command reads it from a file."""

    device: DeviceSpec
    corrects: bool
    scratch: str
