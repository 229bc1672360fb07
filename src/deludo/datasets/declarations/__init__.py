"""One module per game, each with a tuple `DATASETS`."""
