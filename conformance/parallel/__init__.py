"""A model on several cards: the process group, and the three ways to spread a model over it."""
