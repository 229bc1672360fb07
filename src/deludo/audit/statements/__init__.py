"""Formulas, claims and series."""
