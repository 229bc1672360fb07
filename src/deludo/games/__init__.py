"""Rules in, exact numbers out. Nothing here reads a file or knows of any text."""
