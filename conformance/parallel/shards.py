"""A DTensor's part on this rank."""

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor, Shard


def local(tensor: Tensor) -> Tensor:
    """It shares the tensor's memory."""
    with torch.no_grad():
        return tensor.detach().to_local() if isinstance(tensor, DTensor) else tensor


def sharded_dim(tensor: Tensor) -> int | None:
    placement = tensor.placements[0] if isinstance(tensor, DTensor) else None
    return placement.dim % tensor.dim() if isinstance(placement, Shard) else None


def own_part(whole: Tensor, like: Tensor) -> Tensor:
    """What this rank holds of a tensor that is spread as `like` is. The last ranks may hold nothing."""
    if (dim := sharded_dim(like)) is None:
        return whole
    mesh = like.device_mesh
    length = whole.shape[dim]
    share = -(-length // mesh.size())
    start = min(length, share * mesh.get_local_rank())
    return whole.narrow(dim, start, min(share, length - start))
