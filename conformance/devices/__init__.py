"""Finding, checking and activating adapters."""
