"""The contests, played game by game in icepool."""

from icepool import Die


def game(a, b):
    return Die({1: a, 0: b})


def successes(a, b, trials):
    return trials @ game(a, b)


def share(needs, skills):
    """Of the first of any number of players."""

    def play(needs, winner):
        return needs if 0 in needs else tuple(need - (n == winner) for n, need in enumerate(needs))

    end = Die([tuple(needs)]).map(play, Die(dict(enumerate(skills))), repeat=sum(needs), star=False)
    return end.marginals[0].probability(0)


def _pass_a_counter(everything):
    return lambda purse, won: purse if purse in (0, everything) else purse + (1 if won else -1)


def wins_all(a, b, mine, theirs):
    end = Die([mine]).map(_pass_a_counter(mine + theirs), game(a, b), repeat="inf")
    return end.probability(mine + theirs)


def mean_games(a, b, mine, theirs):
    return Die([mine]).mean_time_to_absorb(_pass_a_counter(mine + theirs), game(a, b))


def ended(a, b, mine, theirs, games):
    everything = mine + theirs if theirs else -1
    end = Die([mine]).map(_pass_a_counter(everything), game(a, b), repeat=games)
    return end.probability(0) + end.probability(everything)


def pool(players, player):
    """The state is the wins in a row of whoever holds the table, and the place of this player in the line."""

    def play(state, holder_wins):
        run, place = state
        if run == players - 1:
            return state
        line = list(range(players))
        line.append(line.pop(1 if holder_wins else 0))
        return run + 1 if holder_wins else 1, line.index(place)

    end = Die([(0, player - 1)]).map(play, game(1, 1), repeat="inf", star=False)
    return end.probability((players - 1, 0))
