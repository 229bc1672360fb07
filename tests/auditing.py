"""Loads and audits a source as the workflow does, on the ranges of modest.yaml."""

from pathlib import Path

from deludo.core.checks import Check, Reason, Verdict
from deludo.datasets import catalog
from deludo.pipeline.config import load_config
from deludo.sources import loading

MODEST = load_config([Path(__file__).with_name("modest.yaml")])["datasets"]


def load_source(folder):
    return loading.load_source(folder, catalog.datasets(), catalog.notations())


def made_check(**fields):
    usual = {"id": "x", "source": "s", "locator": "here", "kind": "figure", "item": "t"}
    return Check(**usual | {"verdict": Verdict.ERRATUM, "reason": Reason.WRONG_VALUE} | fields)
