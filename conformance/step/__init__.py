"""The step that the reference and the device both run."""
