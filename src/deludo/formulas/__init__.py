"""Internal: formulas as data, and their exact values."""
