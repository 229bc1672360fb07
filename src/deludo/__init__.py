"""The classic games of chance, recomputed exactly, and an audit of what was printed about them."""
