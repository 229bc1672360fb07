"""Gathers the phrases of a sentence into clauses, and finds the words that belong to each figure."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from deludo.recognise.prose.grammar import Features, Phrase, merged, without
from deludo.recognise.prose.meanings import OUTCOMES

# A later mention of these only refines an earlier one, where two values of any other feature conflict.
_REFINED = {
    "kind",
    "game",
    "frame",
    "stance",
    "break",
    "restates",
    "figure",
    "usual_size",
    "says",
    "of",
    "unknown",
}
_EVENTS = {*OUTCOMES} - {"usual_test"}
_OF_THE_EVENT = {"obstacle", "unknown", "every", "negated", "refers", "names", *OUTCOMES}


class Clause(Struct, dict=True):
    """Phrases between two breaks, of which the first opens it."""

    phrases: Sequence[Phrase]

    def has(self, *names: str) -> bool:
        return not self.features.keys().isdisjoint(names)

    def first(self, *names: str) -> int:
        """The index of the first phrase with one of these features, or the number of phrases."""
        for n, each in enumerate(self.phrases):
            if not each.features.keys().isdisjoint(names):
                return n
        return len(self.phrases)

    @cached_property
    def telling(self) -> list[Features]:
        """What leads up to "the chance of" gives only the setting, and a sum in words gives nothing."""
        named, works = self.first("names"), self.first("works")
        start = named if named <= min(self.first("figure"), len(self.phrases) - 1) else 0
        return [
            each.features
            for n, each in enumerate(self.phrases)
            if start <= n <= works or "figure" in each.features or not each.features.keys() & _OF_THE_EVENT
        ]

    @cached_property
    def features(self) -> Features:
        """Phrases that conflict, such as two events, make an obstacle."""
        features: Features = {}
        for own in self.telling:
            if features.keys().isdisjoint(own) and _EVENTS.isdisjoint(own):
                features = features | own
                continue
            kept = without(features, _REFINED & own.keys())
            new = {name: each for name, each in own.items() if kept.get(name) != each}
            both = None if new.keys() & _EVENTS and kept.keys() & _EVENTS else merged(kept, new)
            features = features | own | {"obstacle": "yes"} if both is None else both
        return features

    @cached_property
    def doubts(self) -> int:
        """The weight of the words that were not understood, from the first phrase of chance onwards."""
        starts = (
            n for n, each in enumerate(self.telling) if each.keys() & {"frame", "figure", "side", *OUTCOMES}
        )
        return sum(int(each.get("unknown", 0)) for each in self.telling[next(starts, 0) :])

    def __add__(self, other: "Clause") -> "Clause":
        return Clause([*self.phrases, *other.phrases])


def clauses_of(phrases: Sequence[Phrase]) -> list[Clause]:
    """No clause has two figures."""
    clauses: list[list[Phrase]] = [[]]
    for n, phrase in enumerate(phrases):
        last = clauses[-1]
        if "bare" in phrase.features:
            phrase = _bare_number(phrase, Clause(last), Clause(phrases[n + 1 : n + 4]))
        if "figure" in phrase.features and Clause(last).has("figure"):
            # What stands between two figures goes with the first, but for an equals sign.
            clauses.append([last.pop()] if "equals" in last[-1].features else [])
        elif "break" in phrase.features and any("break" not in each.features for each in last):
            clauses.append([])
        clauses[-1].append(phrase)
    return [Clause(each) for each in clauses if each]


def _bare_number(number: Phrase, before: Clause, after: Clause) -> Phrase:
    """Its neighbours tell whether it is a count of ways, a face or a total, or some other number."""
    previous, following = Clause(before.phrases[-1:]), Clause(after.phrases[:1])
    is_last = following.has("break") or not after.phrases
    if previous.has("is", "equals") and before.has("counts") and is_last:
        return Phrase(number.words, {"figure": number.words[0], "frame": "ways"})
    is_subject = following.has("is", "gets", "dice") and after.first("gets", "dice") < after.first("break")
    is_label = following.has("colon") and not before.has(*OUTCOMES, "unknown")
    is_thrown = is_subject or is_label or previous.has("names", "side", "gets", "that")
    is_counted = following.has("unknown") and following.phrases[0].words[0].text.endswith(
        "s"
    )  # "three horses"
    return number if is_thrown and not is_counted else Phrase(number.words, {"unknown": "2"})


def statements(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """The clauses again, but each that has a figure or asks for one is joined with those that complete it."""
    waiting, rest = list[Clause](), [*clauses]
    while rest:
        clause = rest.pop(0)
        if not clause.has("figure", "asks"):
            waiting.append(clause)
            continue
        for _ in range(_reach_back(clause, waiting)):
            clause = waiting.pop() + clause
        while rest and _completes(clause, rest):
            clause += rest.pop(0)
        yield from [*waiting, clause]
        waiting = []
    yield from waiting


def _reach_back(clause: Clause, before: Sequence[Clause]) -> int:
    """How many clauses before it hold its event, as in "the chance of a six, with one die, is 1/6"."""
    if clause.has("names") or (clause.has(*OUTCOMES) and clause.has("frame", "side")):
        return 0
    later, reach = clause, 0
    for n, earlier in enumerate(reversed(before), 1):
        is_label = later.has("colon") and not clause.doubts
        if (later.has("apart") and not is_label) or earlier.has("condition"):
            break
        # "To do it in four throws" and "before six" go on with the topic.
        is_resumed = earlier.has("before") or (earlier.has("refers") and earlier.has("throws", "times"))
        if (
            is_resumed
            or earlier.has("names", "side")
            or (earlier.has("frame") and (reach or clause.has(*OUTCOMES)))
        ):
            return n
        if earlier.has(*OUTCOMES) and not reach and not clause.has("frame", *OUTCOMES):
            reach = n
        later = earlier
    return reach


def _completes(clause: Clause, after: Sequence[Clause]) -> bool:
    """Whether the next clause goes on with this one, rather than leading up to the next figure."""
    following = after[0]
    if following.has("figure", "asks", "frame", "apart") or clause.has("restates"):
        return False
    if following.has("condition", "closes"):
        return True
    if not clause.has(*OUTCOMES):
        is_about_it = following.has(*OUTCOMES) and not clause.has("all_ways", "refers")
        is_whole = clause.first("names") < clause.first("figure") < len(clause.phrases)
        return not is_whole and (is_about_it or (clause.has("names") and not clause.has("refers")))
    leads_on = after[1:] and after[1].has("figure") and not after[1].has("apart", "restates", *OUTCOMES)
    is_aside = following.has("relative") or (following.has("negated") and not following.has(*OUTCOMES))
    if clause.has("names") and clause.has("figure"):  # "The chance of it is 1/6" is whole, but for its terms.
        is_aside |= following.has(*OUTCOMES, "obstacle", "every") and following.first("obstacle") > 1
    return not (leads_on or is_aside) and following.doubts <= 1
