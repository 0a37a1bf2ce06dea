"""Speed and memory targets, each beside its baseline."""
