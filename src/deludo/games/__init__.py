"""One folder for each game. docs/architecture.md says what goes into it."""
