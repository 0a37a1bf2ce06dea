"""Cuts depth without losing a kind of layer: only exact repeats of a block are dropped."""

from typing import Any

from torch import nn


def drop_repeated_blocks(model: nn.Module) -> None:
    for sequence in [module for module in model.modules() if isinstance(module, nn.Sequential)]:
        names = list(sequence._modules)
        kinds = [_kind(block) for block in sequence]
        for period in (1, 2):  # Some stages alternate two kinds, such as plain and shifted windows.
            for start in range(period, len(names) - period + 1):
                run = kinds[start : start + period]
                whole_periods = period == 1 or (start - _run_start(kinds, start)) % 2 == 0
                if all(run) and run == kinds[start - period : start] and whole_periods:
                    for name in names[start : start + period]:
                        setattr(sequence, name, nn.Identity())


def _run_start(kinds: list[Any], position: int) -> int:
    position -= 2
    while position > 0 and kinds[position - 1] == kinds[position + 1]:
        position -= 1
    return position


def _kind(block: nn.Module) -> Any:
    """Equal for blocks that do the same work. None for one that may change its input's shape."""
    parts = list(block.modules())
    strided = any(getattr(part, "stride", 1) not in (1, (1,), (1, 1), (1, 1, 1), None) for part in parts)
    if strided or len(parts) == 1 or next(block.parameters(), None) is None:
        return None
    # Floats are left out: drop-path rates differ from block to block.
    settings = [
        (type(part), [item for item in vars(part).items() if isinstance(item[1], int | str | tuple | list)])
        for part in parts
    ]
    return repr(settings), [parameter.shape for parameter in block.parameters()]
