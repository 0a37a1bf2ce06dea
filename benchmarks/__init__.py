"""Measurements of the product, made through its command line. docs/ has the figures."""
