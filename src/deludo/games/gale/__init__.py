"""Gale's Vingt-et-un."""
