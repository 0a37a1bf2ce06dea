"""From failures to causes, a ranking and reproducers."""
