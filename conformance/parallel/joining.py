"""Makes a worker one rank of a process group, as `torchrun` would."""

import datetime
import os
import socket
from typing import Any

import psutil
import torch.distributed as dist

from conformance.core.device_spec import DeviceSpec
from conformance.core.errors import foreign_code
from conformance.core.ranks import HOST_BACKEND, LOOPBACK, Rank

PATIENCE = datetime.timedelta(days=7)
"""The supervisor ends a hang. A group's own watchdog would count the time that judging takes."""


def announce(rank: Rank, spec: DeviceSpec) -> None:
    """Before the backend starts, since some read these as they do."""
    if rank.rendezvous is None:
        return
    variables = {
        "RANK": rank.number,
        "WORLD_SIZE": rank.size,
        "LOCAL_RANK": spec.worker_index or 0,
        "MASTER_ADDR": rank.rendezvous[0],
        "MASTER_PORT": rank.rendezvous[1],
        # Without these, rank 0 would open a store of its own, on every interface.
        "TORCHELASTIC_USE_AGENT_STORE": True,
        "TORCHELASTIC_RESTART_COUNT": 0,
    }
    interface = _interface_with(rank.address)
    if rank.address == LOOPBACK:
        names = (HOST_BACKEND, spec.distributed_backend)
        variables |= {f"{name.upper()}_SOCKET_IFNAME": interface for name in names}
    elif interface:
        os.environ.setdefault(f"{HOST_BACKEND.upper()}_SOCKET_IFNAME", interface)
    os.environ.update({name: str(value) for name, value in variables.items()})


def _interface_with(address: str) -> str | None:
    interfaces = psutil.net_if_addrs().items()
    found = (name for name, each in interfaces if any(one.address == address for one in each))
    return next(found, None)


def registered_backend(device_type: str) -> str:
    """Empty where there is none but the one for tests, which moves no data."""
    name = dist.Backend.default_device_backend_map.get(device_type, "") if dist.is_available() else ""
    return "" if name == "fake" else name


@foreign_code()
def join(rank: Rank, spec: DeviceSpec) -> Any:
    """The backend's own group."""
    dist.init_process_group(
        spec.distributed_backend, rank=rank.number, world_size=rank.size, timeout=PATIENCE
    )
    return dist.group.WORLD


def host_group() -> Any:
    """For what the ranks say to each other beside the collectives that are tested."""
    return dist.new_group(backend=HOST_BACKEND, timeout=PATIENCE)


@foreign_code()
def leave() -> None:
    dist.destroy_process_group()


def hold_rendezvous(address: str) -> Any:
    """A store that listens on that address alone, on a free port."""
    listener = socket.create_server((address, 0), family=socket.getaddrinfo(address, 0)[0][0])
    port = listener.getsockname()[1]
    return dist.TCPStore(
        address, port, is_master=True, wait_for_workers=False, master_listen_fd=listener.detach()
    )
