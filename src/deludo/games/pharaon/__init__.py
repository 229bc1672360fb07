"""Pharaon and Bassette."""

from deludo.games.pharaon.rules import bassette_advantages, doublets, pharaon_advantages

__all__ = ["bassette_advantages", "doublets", "pharaon_advantages"]
