"""Where shipped data and the cache live."""

import os
from pathlib import Path

CACHE_VARIABLE = "TORCH_CONFORMANCE_CACHE"
PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """A top-level data folder, which the wheel carries inside the package."""
    installed = PACKAGE / f"_{folder}"
    return installed if installed.is_dir() else PACKAGE.parent / folder


def cache_root() -> Path:
    import platformdirs

    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("torch-conformance")).absolute()
