"""Running a model under a compiler, and finding out whether it really did."""
