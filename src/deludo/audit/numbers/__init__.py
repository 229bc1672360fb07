"""Cells and figures against their exact values."""
