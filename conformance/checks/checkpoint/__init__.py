"""The checkpoint check."""
