"""Deciding whether the device's numbers are right. Runs where no plugin is loaded."""
