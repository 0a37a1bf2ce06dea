"""How much of the libraries the lists cover, and how faithful `--size small` is."""
