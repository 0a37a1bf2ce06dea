"""Apple silicon."""

import platform

from conformance import Adapter
from conformance.devices import probing


class Mps(Adapter):
    name = "mps"
    env = {"PYTORCH_MPS_FAST_MATH": None}
    fork_safe = False
    fallback = "warns"

    def unavailable(self) -> str | None:
        import torch

        if not torch.backends.mps.is_built():
            return f"torch {torch.__version__} was built without MPS, which needs macOS"
        if not torch.backends.mps.is_available():
            return "no Metal device was found: MPS needs Apple silicon and macOS 14 or later"
        return super().unavailable()

    def device_name(self) -> str | None:
        import torch

        get_name = getattr(torch.backends.mps, "get_name", None)  # From torch 2.9.
        return get_name() if get_name else f"Apple {platform.machine()}"

    def versions(self) -> dict[str, str]:
        return {"macOS": platform.mac_ver()[0]}

    def unsupported_dtypes(self) -> list[str]:
        return ["float64"]

    def peak_memory(self) -> int | None:
        import torch

        # Before 2.13 the allocator keeps no peak, so current_memory is sampled.
        return super().peak_memory() if torch.__version__ >= (2, 13) else None

    def current_memory(self) -> int | None:
        return probing.ask("mps", "current_allocated_memory")
