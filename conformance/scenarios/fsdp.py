"""`fsdp`: training with `fully_shard`, and resuming through `torch.distributed.checkpoint`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from conformance.core.check_names import CHECKPOINT
from conformance.scenarios.ddp import Ddp

if TYPE_CHECKING:
    from conformance.parallel.rank_stepper import RankStepper


class Fsdp(Ddp):
    name = "fsdp"
    checks = (*Ddp.checks, CHECKPOINT)
    starts_from_rank_zero = False
    relative_cost = 16.0

    def distribute(self, stepper: RankStepper) -> list[str]:
        from conformance.parallel.data_parallel import shard

        shard(stepper)
        return []


SCENARIO = Fsdp()
