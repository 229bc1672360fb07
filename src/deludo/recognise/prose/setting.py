"""What the text has said so far of its game, dice, pack or urn."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from deludo.recognise.prose.grammar import Features, without

_HOLDING = {"hand", "keep", "aim", "better", "holds"}
_USUAL = {
    "usual_dice",
    "usual_drawn",
    "usual_pack",
    "usual_packs",
    "usual_wheel",
    "usual_population",
    "usual_balls",
}
_IMPLEMENTS = {"game", "dice", "faces", "pack", "packs", "urn", "population", "balls", "wheel", *_USUAL}
_USES = {"coins", "drawn", "put_back", "throws", "people", "picked", "altered", "outs"}
# For how many further paragraphs each is taken to hold.
_LIFE = dict.fromkeys(_HOLDING, 0) | dict.fromkeys(_USES, 1) | dict.fromkeys(_IMPLEMENTS, 12)
SETTING = {"kind", "dealt", *_LIFE}
# A new urn, say, ends what was said of drawing from the last one.
_ENDS = {
    "game": _HOLDING | _IMPLEMENTS | {"drawn"},
    "urn": {"drawn", "put_back", "throws", "population"},
    "dice": {"throws", "faces"},
    "coins": {"throws"},
    "hand": _HOLDING | {"drawn"},
    "dealt": _HOLDING,
}


class Distance(IntEnum):
    """How far from its figure the text says something."""

    SENTENCE = 0
    PARAGRAPH = 1
    SECTION = 2
    ASSUMED = 3


class SentenceNumber(NamedTuple):
    paragraph: int
    sentence: int


class Scene(Struct):
    """A clause's features over those of its setting. It notes the `farthest` that has been drawn on."""

    features: Features
    distances: dict[str, Distance]
    kinds: list[str]
    farthest: Distance = Distance.SENTENCE

    def __contains__(self, name: str) -> bool:
        return name in self.features

    def __getitem__(self, name: str) -> Any:
        name = name if name in self else f"usual_{name}"
        self.farthest = max(self.farthest, self.distance(name))
        return self.features[name]

    def number(self, name: str, default: int = 0) -> int:
        return int(self[name]) if name in self or f"usual_{name}" in self else default

    def filled(self, name: str) -> str:
        """A template with its names filled in. Raises KeyError if the text has not given one."""
        return self[name].replace("{t}", "{{{{t}}}}").format_map(self).format_map(self)

    def changed(self, *dropped: str, **added: Any) -> "Scene":
        return replace(self, features=without(self.features, dropped) | added)

    def distance(self, name: str) -> Distance:
        return self.distances.get(name, Distance.SENTENCE)

    def variants(self) -> Iterator["Scene"]:
        """One for each of the meanings that the grammar parts with a bar, or the `variant` that is named."""
        choices = {name: each.split(" | ") for name, each in self.features.items() if isinstance(each, str)}
        most = max(map(len, choices.values()), default=1)
        for n in [self.number("variant")] if "variant" in self else range(most):
            chosen = {name: each[min(n, len(each) - 1)] for name, each in choices.items()}
            yield self.changed(**chosen)


class TextSetting(Struct):
    """`kinds` are dice, coins, cards, urn and the like, as far as they were spoken of, the latest first."""

    of_headings: Features = {}
    said: dict[str, tuple[Any, SentenceNumber]] = {}
    kinds: list[str] = []
    _kind_of_game: str = ""

    @property
    def game(self) -> str:
        return self.said["game"][0] if "game" in self.said else ""

    def is_said_in(self, name: str, paragraph: int) -> bool:
        return name in self.said and self.said[name][1].paragraph == paragraph

    def move_to(self, paragraph: int) -> None:
        """Forget what was said too long ago. The game of the headings outlasts the mention of another."""
        life = _LIFE | {"game": 1} if "game" in self.of_headings else _LIFE
        self.said = {n: each for n, each in self.said.items() if paragraph - each[1].paragraph <= life[n]}
        if self.game in ("", self.of_headings.get("game")):
            at = SentenceNumber(paragraph - 1, -1)
            self.said = {n: (each, at) for n, each in self.of_headings.items() if n in _LIFE} | self.said
            self._kind_of_game = self.of_headings.get("kind", "")
            self.kinds = self.kinds or [*filter(None, [self._kind_of_game])]

    def note(self, features: Features, at: SentenceNumber) -> None:
        ended = {each for name in features.keys() & _ENDS.keys() for each in _ENDS[name]}
        if "game" in features:
            self._kind_of_game = features.get("kind", "")
            ended = set() if features["game"] == self.game else ended
        elif features.keys() & {"dice", "coins", "urn"} and features.get("kind") != self._kind_of_game:
            ended.add("game")
        self.said = {name: each for name, each in self.said.items() if name not in ended or each[1] == at}
        self.said |= {name: (features[name], at) for name in features.keys() & _LIFE.keys()}
        self.kinds = self._kinds_after(features)

    def _kinds_after(self, features: Features) -> list[str]:
        """A throw is of dice, unless only a coin is in hand."""
        kind = features.get("kind")
        is_of_coin = kind == "dice" and "coins" in self.said and "dice" not in features | self.said
        return [*dict.fromkeys([kind, *self.kinds])] if kind and not is_of_coin else self.kinds

    def scene(self, features: Features, at: SentenceNumber) -> Scene:
        inherited = {name: each for name, each in self.said.items() if name not in features}
        distances = {
            name: Distance((where != at) + (where.paragraph != at.paragraph and name not in _USUAL))
            for name, (_, where) in inherited.items()
        }
        known = {name: value for name, (value, _) in inherited.items()} | features
        return Scene(known, distances, self._kinds_after(features))
