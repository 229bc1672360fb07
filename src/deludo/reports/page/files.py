"""The results that the site links to. Each path is from the folder of its index."""

from collections.abc import Mapping
from typing import NamedTuple

from deludo.core.audit import Audit
from deludo.reports.corrected import corrected_files
from deludo.reports.report import Report

PICTURE = "figures/{}.svg"
PHONE_PICTURE = "figures/phone/{}.svg"


class Download(NamedTuple):
    """One thing, with its path in each format."""

    title: str
    paths: Mapping[str, str]
    about: str = ""


def of_run() -> list[Download]:
    errata = {"Markdown": "../errata.md", "LaTeX": "errata.tex", "TEI": "errata.tei.xml", "CSV": "errata.csv"}
    return [
        Download("The errata of all the texts", errata),
        Download("The whole report on one page", {"HTML": "complete.html"}, "To send, or to print."),
        Download("Every printed item, with its verdict", {"Parquet": "../audit/checks.parquet"}),
        Download("The data package", {"JSON": "../datapackage.json"}, "It describes every dataset."),
    ]


def of_text(text: Audit, report: Report) -> list[Download]:
    proofs = [check.certificate.file for check in text.checks if check.certificate and report.proof(check)]
    audit = f"../audit/sources/{text.name}"
    corrected = {name: f"corrected/{text.name}/{name}" for name in corrected_files(text)}
    items = {"Parquet": f"{audit}.parquet", "JSON": f"{audit}.json"}
    apparatus = {"LaTeX": f"apparatus/{text.name}.tex", "TEI": f"apparatus/{text.name}.tei.xml"}
    downloads = [
        Download("The critical apparatus", apparatus),
        Download("Every printed item, with its verdict", items),
        Download("The tables, corrected", corrected),
        Download("The certificates", {name: f"certificates/{name}" for name in proofs}),
    ]
    return [each for each in downloads if each.paths]


def of_datasets(descriptions: Mapping[str, str]) -> list[Download]:
    return [
        Download(name, {"CSV": f"../datasets/{name}.csv", "Parquet": f"../datasets/{name}.parquet"}, about)
        for name, about in descriptions.items()
    ]
