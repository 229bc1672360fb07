"""A made-up game, which a test copies into the games."""
