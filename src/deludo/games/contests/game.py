"""What the contests declare."""

from collections.abc import Collection, Iterator

from deludo.core.dataset import ROW_BYTES, Clues, Column, Key, Kind, Row
from deludo.core.game import Game
from deludo.games.contests import limits
from deludo.games.contests.pictures import draw_duration
from deludo.games.contests.points import can_happen, share, share_of_three
from deludo.games.contests.pool import pool_chances
from deludo.games.contests.ruin import ended_within, mean_games, wins_all
from deludo.games.contests.trials import success_chances

_CHANCES = ("chances", "cases")
_GAMES = ("games", "throws", "casts", "tosses", "toss", "rounds", "coups", "ludi")
_TRIALS = (*_GAMES, "trials", "times", "tries", "try", "draws", "drawings", "deals", "dice", "die", "coins")
_SUCCESSES = ("success", "times", "wins", "hits", "heads", "tails", "aces", "sixes", "six", "doublets")
_NEEDED = ("games", "points", "wins", "ludi")
_COUNTERS = ("counters", "pieces", "coins", "stakes", "crowns", "pounds", "guineas", "sovereigns", "nummi")
_ENDLESS = dict.fromkeys(("∞", "inf", "infinite", "unlimited"), 0)
_EQUAL_SKILL = {"a": "1", "b": "1"}
_DIVISION = (
    "problem of points",
    "division",
    "divide",
    "partis",
    "share",
    "wants",
    "wanting",
    "needs",
    "lacks",
)
_RUIN = ("ruin", "duration", "counters")
# The columns of a binomial table that the usual skills lack, from p = 0.01 to 0.9.
_DECIMALS = [("1", ["19", "99"]), ("3", ["7", "17"]), ("7", ["3", "13"]), ("9", ["1", "11"])]


def _with_usual_skills(**ranges: str) -> list[dict[str, object]]:
    """Add the chances of a coin, a die, two dice and a roulette wheel, and small ones either way."""
    skills = [("1", ["1..5", "9", "12", "35..37"]), ("2..5", "1"), ("2", "3"), ("3", "2"), ("18", "19")]
    return [{"a": a, "b": b, **ranges} for a, b in skills]


def _skills(for_it: str, against_it: str) -> tuple[Key, ...]:
    meanings = {"a": for_it, "b": against_it}
    return tuple(Key(*each, 1, limits.MAX_CHANCES, nouns=_CHANCES, default=1) for each in meanings.items())


def _needs(player: str, limit: int) -> Key:
    return Key(f"{player}_needs", f"Games that the {player} player still needs", 0, limit, nouns=_NEEDED)


def _row_size(digits: int, fractions: int = 1) -> int:
    """Two numbers of so many digits take about five sixths as many bytes."""
    return ROW_BYTES + fractions * digits * 5 // 6


_MY_SKILL = _skills("My chances of winning a game", "My opponent's chances of winning it")

GAME = Game(pictures=(draw_duration,))


def _trial_rows(a: int, b: int, trials: int, successes: Collection[int] | None = None) -> Iterator[Row]:
    chances = success_chances(trials, a, b, successes)
    return ((a, b, trials, count, *both) for count, both in chances.items())


@GAME.dataset(
    *_skills("Chances of success in one trial", "Chances of failure in one trial"),
    Key("trials", "Number of trials", 0, limits.MAX_GAMES, nouns=_TRIALS),
    Key("successes", "Trials that succeed, 0..trials", ranged=False, nouns=_SUCCESSES),
    Column.of_chance("chance", "Chance of exactly so many successes", beyond=0),
    Column.of_chance("at_least", "Chance of so many successes or more", beyond=0, accumulates="chance"),
    ranges=_EQUAL_SKILL | {"trials": "1..24"},
    build_some=_trial_rows,
    guard=limits.checked_trials,
    size=lambda a, b, trials: (trials + 1) * _row_size(limits.digits(a, b, trials), fractions=2),
    clues=Clues(
        ("trial", "toss", "coin", "heads", "binomial", "throw", "success", "games"),
        [*_with_usual_skills(trials="1..30"), *({"a": a, "b": b, "trials": "1..20"} for a, b in _DECIMALS)],
        reach=1000,
        whole="(a + b)^trials",
        event="succeeding in {successes} of {trials} trials, at odds of {a} to {b} in each",
    ),
)
def trials(a: int, b: int, trials: int) -> Iterator[Row]:
    """The successes in independent trials, each with a chances of success against b."""
    return _trial_rows(a, b, trials)


@GAME.dataset(
    *_skills("The first player's chances of winning a game", "The second player's chances of winning it"),
    _needs("first", limits.MAX_NEEDS),
    _needs("second", limits.MAX_NEEDS),
    Column.of_chance(
        "share", "The first player's share of the stakes: his chance of winning if play went on"
    ),
    ranges=_EQUAL_SKILL | {"first_needs": "1..12", "second_needs": "1..12"},
    guard=limits.checked_points,
    size=lambda a, b, *needs: _row_size(limits.digits(a, b, sum(needs))),
    clues=Clues(
        _DIVISION,
        _with_usual_skills(first_needs="1..12", second_needs="1..12"),
        reach=100,
        event="winning {first_needs} games before the other wins {second_needs}, at odds of {a} to {b}",
    ),
)
def points(a: int, b: int, first_needs: int, second_needs: int) -> Iterator[Row]:
    """The problem of points: how two players divide the stakes if they stop before either has won."""
    limits.checked_points(a, b, first_needs, second_needs)
    if can_happen(first_needs, second_needs):
        yield a, b, first_needs, second_needs, share(first_needs, second_needs, a, b)


@GAME.dataset(
    *(_needs(player, limits.MAX_NEEDS_OF_THREE) for player in ("first", "second", "third")),
    Column.of_chance(
        "share", "The first player's share of the stakes: his chance of winning if play went on"
    ),
    ranges={"first_needs": "1..6", "second_needs": "1..6", "third_needs": "1..6"},
    clues=Clues(_DIVISION, reach=12),
)
def points_three(first_needs: int, second_needs: int, third_needs: int) -> Iterator[Row]:
    """The problem of points among three equal players, where each game has one winner."""
    needs = limits.checked_needs_of_three(first_needs, second_needs, third_needs)
    if can_happen(*needs):
        yield (*needs, share_of_three(*needs))


@GAME.dataset(
    *_MY_SKILL,
    Key("mine", "My counters", 0, limits.MAX_RUIN_COUNTERS, nouns=_COUNTERS),
    Key("theirs", "My opponent's counters; with 0 he has lost", 0, limits.MAX_RUIN_COUNTERS, nouns=_COUNTERS),
    Column.of_chance("win", "Chance that I win all the counters"),
    Column("games", Kind.FRACTION, "Mean number of games until a player is ruined"),
    ranges=_EQUAL_SKILL | {"mine": "1..12", "theirs": "1..12"},
    guard=limits.checked_ruin,
    size=lambda *case: _row_size(limits.ruin_digits(*case), fractions=2),
    clues=Clues(
        _RUIN,
        _with_usual_skills(mine="1..12", theirs="1..12"),
        reach=200,
        has_pair=True,
        event="winning all with {mine} counters against {theirs}, at odds of {a} to {b}",
    ),
)
def ruin(a: int, b: int, mine: int, theirs: int) -> Iterator[Row]:
    """The gambler's ruin: one counter passes at each game, until a player has none."""
    limits.checked_ruin(a, b, mine, theirs)
    if mine or theirs:
        yield a, b, mine, theirs, wins_all(mine, theirs, a, b), mean_games(mine, theirs, a, b)


@GAME.dataset(
    *_MY_SKILL,
    Key("mine", "My counters", 0, limits.MAX_DURATION_COUNTERS, nouns=_COUNTERS),
    Key(
        "theirs",
        "My opponent's counters; 0 is an opponent who cannot be ruined",
        0,
        limits.MAX_DURATION_COUNTERS,
        nouns=_COUNTERS,
        aliases=_ENDLESS,
    ),
    Key("games", "Number of games", 0, limits.MAX_GAMES, nouns=_GAMES),
    Column.of_chance("ended", "Chance that a player is ruined within so many games"),
    ranges=_EQUAL_SKILL | {"mine": "1..5", "theirs": "0..5", "games": "1..40"},
    guard=limits.checked_duration,
    size=lambda a, b, mine, theirs, games: _row_size(limits.digits(a, b, games)),
    clues=Clues(
        _RUIN,
        reach=100,
        event="a ruin within {games} games, with {mine} counters against {theirs}, at odds of {a} to {b}",
    ),
)
def duration_of_play(a: int, b: int, mine: int, theirs: int, games: int) -> Iterator[Row]:
    """How soon play ends, when one counter passes at each game until a player has none."""
    yield a, b, mine, theirs, games, ended_within(games, mine, theirs, a, b)


@GAME.dataset(
    Key("players", "Number of players", 2, limits.MAX_PLAYERS, nouns=("gamesters", "persons", "collusores")),
    Key("player", "His place in the order of play, 1..players; 1 and 2 begin", 1, ranged=False),
    Column.of_chance("win", "Chance that this player takes the pool"),
    ranges={"players": "2..8"},
    clues=Clues(("pool", "poule", "waldegrave"), reach=12),
)
def pool(players: int) -> Iterator[Row]:
    """Waldegrave's pool: the loser of each game goes to the end of the queue, and the first to beat all the
    others in a row wins.
    """
    return ((players, *each) for each in pool_chances(players).items())
