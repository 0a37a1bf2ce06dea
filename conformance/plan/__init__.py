"""From lists, globs and options to the cases of a run."""
