"""Watching operator calls on the device."""
