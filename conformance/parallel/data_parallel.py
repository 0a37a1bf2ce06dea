"""Data parallelism: with whole replicas, and with sharded parameters."""

from collections import Counter
from collections.abc import Iterator

import torch.distributed as dist
from torch import Tensor, nn
from torch.distributed.fsdp import FSDPModule, fully_shard
from torch.nn.parallel import DistributedDataParallel

from conformance.parallel.rank_stepper import Loss, RankStepper


def replicate(stepper: RankStepper) -> None:
    stepper.run_through(
        lambda loss: DistributedDataParallel(
            loss, process_group=stepper.group, find_unused_parameters=stepper.has_unused_parameters
        )
    )


def shard(stepper: RankStepper) -> None:
    mesh, parameters = stepper.mesh(), list(stepper.module.parameters())
    scalars = {each for each in parameters if not each.dim()}  # `fully_shard` refuses them.
    options = {"mesh": mesh} | ({"ignored_params": scalars} if scalars else {})

    def average(parameter: Tensor) -> None:
        dist.all_reduce(parameter.grad.div_(mesh.size()), group=stepper.group)

    for each in parameters:
        each.data = each.data.contiguous()  # It refuses other layouts too.
        if each in scalars and each.requires_grad:
            each.register_post_accumulate_grad_hook(average)

    def wrap(loss: Loss) -> nn.Module:
        units: list[FSDPModule] = [fully_shard(each, **options) for each in (*blocks(loss.model), loss)]
        # Otherwise ranks that use different parameters make different calls. Older releases cannot help it.
        if stepper.has_unused_parameters and hasattr(units[-1], "set_reduce_scatter_unused_params"):
            units[-1].set_reduce_scatter_unused_params(True)

        def reshard() -> None:
            for unit in units:
                unit.reshard()

        stepper.before_loading = reshard
        return loss

    stepper.run_through(wrap)
    stepper.replicate_the_rest(mesh)


def blocks(model: nn.Module) -> list[nn.Module]:
    """The outermost members of its lists that are made of layers, and share no parameter with the rest."""

    def holders(part: nn.Module) -> Counter[int]:
        return Counter(id(each) for _, each in part.named_parameters(remove_duplicate=False))

    def within(part: nn.Module) -> Iterator[nn.Module]:
        for child in part.children():
            own = holders(child)
            is_a_block = (
                isinstance(part, nn.ModuleList | nn.Sequential)
                and not isinstance(child, nn.ModuleList | nn.ModuleDict)
                and any(holders(each) for each in child.children())
                and all(everywhere[key] == count for key, count in own.items())
            )
            yield from [child] if is_a_block else within(child)

    everywhere = holders(model)
    return list(within(model))
