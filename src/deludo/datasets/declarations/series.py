"""The one dataset that comes from a text and not from a game. `audit.series_dataset` builds it."""

from deludo.datasets.declaration import Column, Dataset, Key, Kind

DATASETS = (
    Dataset(
        "treize_series",
        "Partial sums of the four series in Montmort's section 105, under each reading of the print.",
        (
            Key("series", "Montmort's letter for the series", choices=("B", "C", "D", "F"), ranged=False),
            Key(
                "reading",
                "as_transcribed, or for C also bracketed, where the factor 2 covers its whole second part",
                choices=("as_transcribed", "bracketed"),
                ranged=False,
            ),
            Key("terms", "Terms taken of each part of the series", 1, 500),
        ),
        (Column("partial_sum", Kind.FRACTION, "The sum of those terms"),),
        None,
    ),
)
