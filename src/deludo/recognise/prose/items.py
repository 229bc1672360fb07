"""Events that ask for so many of some things: two sixes, a total of nine, an ace and a king."""

import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from math import factorial, prod
from typing import NamedTuple

from msgspec.structs import replace

from deludo.recognise.prose.events import BOUNDS, Event, asked, repeated
from deludo.recognise.prose.grammar import Features
from deludo.recognise.prose.setting import Distance, Scene
from deludo.recognise.prose.trials import MOST_TRIALS, Implement, implements_of, numbers_among

Items = Sequence[Features]
_NAMES = dict(enumerate(["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1))
_SIGNS = BOUNDS | {"%": "a multiple of"}


class _Throw(NamedTuple):
    """So many dice, coins or cards: at once, or one by one if it `is_series`."""

    implement: Implement
    size: int
    distance: Distance
    is_series: bool


def of_items(scene: Scene) -> Iterator[Event]:
    """With the first implement that has such things."""
    first, *others = scene["wanted"]
    if not others:
        first = {name: scene[name] for name in ("n", "bound", "total") if name in scene} | first
    elif "bound" in first and ("either" in scene or first["bound"] == ">="):
        others = [{"bound": first["bound"]} | each for each in others]  # "at least four heads or four tails"
    items = [first, *others]
    if others and "either" not in scene and all(each == first and "n" not in each for each in others):
        items = [first := first | {"n": len(items)}]  # "a six and then another six"
    scene = replace(scene, kinds=[*dict.fromkeys([*(x["kind"] for x in items if "kind" in x), *scene.kinds])])
    for implement in implements_of(scene):
        totals = [*_totals(scene, implement, items)] if implement.kind == "dice" else []
        faces = [] if "total" in first or "before" in scene else [*_counted(scene, implement, items)]
        if events := faces + totals if first["things"] == ("1",) else totals + faces:
            is_named = implement.kind in (*scene.kinds, "coins")
            yield from (each if is_named else each._replace(distance=Distance.ASSUMED) for each in events)
        if events or (implement.kind in scene.kinds[:1] and _has_all(implement, items)):
            return
    # Things of different implements, such as heads and a six, are independent.
    if items[1:] and "either" not in scene and any(x["things"][0] in ("heads", "tails") for x in items):
        alone = (Scene({"wanted": (item,)}, {}, ["coins", "dice"]) for item in items)
        if all(parts := [next(of_items(each), None) for each in alone]):
            chances, words = zip(*(each[:2] for each in parts if each), strict=True)
            yield Event(" × ".join(chances), ", and ".join(words), Distance.PARAGRAPH)


def _totals(scene: Scene, dice: Implement, items: Items) -> Iterator[Event]:
    """A number that is thrown with several dice is their total, unless it is counted, as in "two sixes"."""
    things = [thing for item in items for thing in item["things"]]
    is_plain = "total" in items[0] or "before" in scene or not dice.counted_as(things)
    is_counted = items[0].keys() & {"n", "plural"} or ("every" in scene and "throws" not in scene)
    if (items[1:] and "either" not in scene) or (is_counted and not is_plain):
        return
    for size, distance in dice.sizes(scene, 2 * is_plain):
        is_series = size == 1 and "total" in items[0] and "throws" in scene
        size = scene.number("throws") if is_series else size
        readings = [things] if size > 1 or "before" in scene else []
        # Totals such as 4 and 10 are equally likely, and are often named together for the chance of each.
        if things[1:] and sum(int(each) for each in things if each.isdigit()) == size * (dice.faces + 1):
            readings.append(things[:1])
        for each, event in ((each, _total(dice, size, each, distance)) for each in readings):
            if event and "before" not in scene:
                yield from [event] if is_series else repeated(event, scene, items[0])
            is_point = scene.features.get("game") == "craps" and "side" in scene and not each[1:]
            rival = scene["before"]["things"] if "before" in scene else ["7"] * (is_point and each != ["7"])
            if event and (other := _total(dice, size, rival, distance)):
                words = f"{_named(each)} before {other.words}"
                yield Event(f"before({event.chance}, {other.chance})", words, distance)


def _total(dice: Implement, size: int, things: Sequence[str], distance: Distance) -> Event | None:
    if not (totals := numbers_among(things, size, size * dice.faces)):
        return None
    test = f"in {tuple(totals)}" if totals[1:] else f"= {totals[0]}"
    if totals[1:] and totals == [*range(size, totals[-1] + 1)]:
        test = f"<= {totals[-1]}"
    elif totals[1:] and totals == [*range(totals[0], size * dice.faces + 1)]:
        test = f">= {totals[0]}"
    words = f"a total of {_named(things)} {dice.words(size)}"
    return asked(f"{{t}}.total {test}", dice.formula(size), words, distance)


def _has_all(implement: Implement, items: Items) -> bool:
    return all(implement.counted_as(item["things"]) for item in items)


def _counted(scene: Scene, implement: Implement, items: Items) -> Iterator[Event]:
    if not _has_all(implement, items):
        return
    first, sizes = items[0], implement.sizes(scene)
    is_run = "running" in scene or "running" in first
    # A plain "the chance of an ace" may speak of one die or card, whatever the number in play.
    if (not sizes or sizes[0][1]) and ("every" not in scene or "throws" in scene):
        is_told = is_run or not (items[1:] or "n" in first) or scene.features.keys() & {"throws", "in_turn"}
        single = 1, Distance.PARAGRAPH if is_told else Distance.ASSUMED
        sizes.insert(0 if is_run and implement.kind != "dice" else len(sizes), single)
    for size, distance in sizes:
        whole, is_series = items, size == 1
        if is_series:  # The throws of one die, or the draws of one card, make one trial.
            names = {"n": "times", "bound": "times_bound"}
            whole = items if items[1:] else [{n: scene[x] for n, x in names.items() if x in scene} | first]
            size = scene.number("throws", max(_needed(scene, whole), 1))
            is_all, is_within = is_run and "n" not in whole[0] and not items[1:], is_run
        else:  # With two dice, "sixes" are both of them.
            is_all = size == 2 and implement.kind == "dice" and "plural" in first and "n" not in first
            is_within = is_run and "n" in first and "times" not in scene
        if "every" in scene and size < int(scene.features.get("usual_size", 0)):
            continue  # "Both" speaks of two, though only one draw was counted.
        whole = _all(whole, size) if is_all or "every" in scene else whole
        trial = _Throw(implement, size, distance, is_series)
        for event in _in_one_trial(scene, trial, whole, is_within):
            yield from [event] if is_series or is_within else repeated(event, scene, {})
        # A card may be put back, as it is between one cut and the next.
        is_put_back = scene.features.get("put_back", "1" * ("times" in scene or "throws" in scene)) == "1"
        if implement.kind == "cards" and is_put_back and size > 1 and not items[1:]:
            one = [{"things": first["things"]}]
            for event in _in_one_trial(scene.changed("in_turn"), trial._replace(size=1), one, False):
                yield from repeated(event, scene.changed(throws=size), whole[0])


def _all(items: Items, size: int) -> Items:
    return [item | {"n": size, "bound": "="} for item in items]


def _needed(scene: Scene, items: Items) -> int:
    counts = [int(item.get("n", 1)) for item in items]
    return max(counts) if "either" in scene else sum(counts)


def _in_one_trial(scene: Scene, trial: _Throw, items: Items, is_run: bool) -> Iterator[Event]:
    implement, size, distance, is_series = trial
    spare, counts = size - _needed(scene, items), [int(item.get("n", 1)) for item in items]
    is_run, joint = is_run and spare > 0, " or " if "either" in scene else " and "
    is_ordered = "in_turn" in scene and len({item["things"] for item in items}) == len(items) and not spare
    if spare < 0 or size > MOST_TRIALS or (is_run and items[1:]) or ("in_turn" in scene) != is_ordered:
        return
    # "A six" is one or more. "Two sixes" may be just two, though books on dice mostly mean two or more.
    usuals = [">=", "="] if implement.kind == "dice" else ["=", ">="]
    measures = [
        f"{{t}}.{'streak' if is_run else 'count'}({implement.counted_as(x['things'])})" for x in items
    ]
    for usual in ["="] if not spare else [">="] if is_run else usuals:
        bounds = [item.get("bound", usual if "n" in item or not spare else ">=") for item in items]
        test = joint.join(map("{} {} {}".format, measures, bounds, counts))
        words = joint.join(map(_item_words, items, bounds, counts, repeat(not spare))) + " running" * is_run
        for each in _with_replacement(scene, implement) if size > 1 else [implement]:
            event = asked(test, each.formula(size), f"{words} {each.words(size, is_series)}", distance)
            # Every order of the things is as likely as any other.
            if is_ordered and (orders := factorial(size) // prod(map(factorial, counts))) > 1:
                event = Event(f"{event.chance}/{orders}", f"{event.words}, in that order", distance)
            yield event


def _with_replacement(scene: Scene, implement: Implement) -> list[Implement]:
    put_back = scene.features.get("put_back", "")
    if implement.kind != "urn":
        return [] if implement.kind == "cards" and put_back == "1" else [implement]
    options, described = f"{implement.options}, put_back=1", f"{implement.described}, each put back"
    again = implement._replace(options=options, described=described)
    return {"0": [implement], "1": [again]}.get(put_back, [implement, again])


def _item_words(item: Features, bound: str, n: int, is_all: bool) -> str:
    names = [_NAMES.get(int(each), each) if each.isdigit() else each for each in item["things"]]
    name = item.get("called") or _named(names)
    if name in (*_NAMES.values(), "jack", "queen", "king") and n != 1:
        name += "es" if name == "six" else "s"
    elif name[-1] == "s" and name.isalpha() and n == 1:
        name = name[:-1]
    elif name.startswith(tuple(_SIGNS.values())):
        name = f"showing {name}"
    return f"{n or 'no'} {name}" if bound == "=" and (is_all or not n) else f"{BOUNDS[bound]} {n} {name}"


def _named(things: Sequence[str]) -> str:
    return re.sub("[<>]=?|%", lambda sign: f"{_SIGNS[sign[0]]} ", " or ".join(things))
