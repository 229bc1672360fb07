import click

from deludo.core.dataset import Column, Key, Kind
from deludo.core.game import BFile, Game
from deludo.core.pictures import Picture

from .rules import KEEP, mean

DICE = Key("thrown", "Dice thrown", 1, 6, nouns=("dice",), aliases={"a pair": 2})


@click.command()
def kept():
    click.echo(mean("highest", 2))


def draw(figure, rows):
    figure.subplots().plot([row["mean_float"] for row in rows])


GAME = Game(
    b_files={"b000400": BFile("throws", "of_6", 1)},
    pictures=(Picture("kept", "The kept die", "Its mean.", ("dice2",), draw),),
    commands=(kept,),
)


@GAME.dataset(
    Key("rule", "Which die is kept", choices=tuple(KEEP)),
    DICE,
    Column("mean", Kind.FRACTION, "Its mean"),
    ranges={"rule": list(KEEP), "thrown": "1..3"},
)
def dice2(rule, thrown):
    """The mean of the die that is kept."""
    yield rule, thrown, mean(rule, thrown)


@GAME.dataset(DICE, Column("of_6", Kind.INTEGER, "Their number"), ranges={"thrown": "1..3"})
def throws(thrown):
    """The throws of so many dice."""
    yield thrown, 6**thrown
