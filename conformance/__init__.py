"""Find out which real models train and infer correctly on a PyTorch backend."""

from conformance.adapter import Adapter

__version__ = "0.1.0"
__all__ = ["Adapter", "__version__"]
