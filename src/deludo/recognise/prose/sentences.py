"""Goes through a text's sentences, and gives each figure the events that its words can mean."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from deludo.notation.english import pattern
from deludo.notation.finding import FigureForm, Found, sentence_starts
from deludo.recognise.prose.clauses import Clause, clauses_of, statements
from deludo.recognise.prose.events import Event
from deludo.recognise.prose.grammar import Features, english, without
from deludo.recognise.prose.meanings import OUTCOMES, meanings
from deludo.recognise.prose.setting import SETTING, SentenceNumber, TextSetting
from deludo.recognise.prose.words import words_of

LONGEST_SENTENCE = 1500
_RECENT = 3
# What a clause says of its own figure, and does not hand on with its event.
_OWN = {"figure", "frame", "side", "names", "refers", "answers", "stance", "afresh", "unknown"}
_REPETITION = {"throws", "times", "times_bound", "running"}
_DISOWNED = ("refuted", "reported", "observed")
_UNREAD = ("obstacle", "altered", "given")


class Mention(Struct):
    """A figure in its sentence. `doubts` counts what was passed over or presumed in reading it.

    `cautions` counts the signs that it may rightly be of some other event, should it not fit.
    One whose clause names no event has `remote_events`: the last few that the text spoke of.
    """

    found: Found
    features: Features
    events: Sequence[Event] = ()
    remote_events: Sequence[Event] = ()
    doubts: int = 0
    cautions: int = 0
    stance: str = ""
    restates: Found | None = None
    is_inherited: bool = False
    is_altered: bool = False


class _Topic(NamedTuple):
    """The event that was last spoken of, to which "the odds against it" refers."""

    features: Features
    at: SentenceNumber
    doubts: int
    is_asked: bool = False


class SentenceReader(Struct):
    """It reads the paragraphs under one heading, in their order."""

    headings: Sequence[str]
    setting: TextSetting = field(default_factory=TextSetting)
    topic: _Topic | None = None
    question: _Topic | None = None
    recent: Sequence[_Topic] = ()
    has_happened: bool = False
    """Whether the paragraph has told of some outcome, on which its later chances may be conditional."""

    def __post_init__(self) -> None:
        for number, heading in enumerate(self.headings):
            for clause in self._clauses(heading, max(len(heading) - LONGEST_SENTENCE, 0), len(heading)):
                self.setting.note(clause.features, SentenceNumber(0, number))
        said = {name: value for name, (value, _) in self.setting.said.items()}
        self.setting = TextSetting(said | {"kind": "".join(self.setting.kinds[:1])})

    def mentions(
        self, text: str, paragraph: int, figures: Sequence[Found] = (), terms: Container[int] = ()
    ) -> list[Mention]:
        """The `figures` of a paragraph, and the counts that it states. `terms` are offsets to pass over."""
        self.setting.move_to(paragraph)
        self.has_happened = False
        starts, found, last = sentence_starts(text), list[Mention](), list[Mention]()
        text = text.replace("_", " ")
        text = "".join(" " if at in terms else sign for at, sign in enumerate(text)) if terms else text
        for number, (start, end) in enumerate(pairwise(starts)):
            within = figures[bisect_left(figures, (start,)) : bisect_left(figures, (end,))]
            if end - start > LONGEST_SENTENCE:
                found += [Mention(each, {}) for each in within]
                continue
            clauses = self._clauses(text, start, end, within)
            own = [*self._of_sentence(clauses, SentenceNumber(paragraph, number))]
            stances = [each.features.get("stance") for each in clauses]
            # A fallacy is often stated in one sentence and denied in the next.
            for mention in [*last, *own] if "refuted" in stances[:2] else own:
                mention.stance = next((each for each in _DISOWNED if each in stances), mention.stance)
            found += (last := own)
        for mention in found:
            mention.cautions += 2 * any(map(pattern("of_fallacies").search, self.headings[-1:]))
        return found

    def _clauses(self, text: str, start: int, end: int, figures: Sequence[Found] = ()) -> list[Clause]:
        return clauses_of(english().phrases([*words_of(text, start, end, figures)], self.setting.game))

    def _of_sentence(self, clauses: Sequence[Clause], at: SentenceNumber) -> Iterator[Mention]:
        previous, condition = None, Clause([])
        for clause in statements(clauses):
            features, word = clause.features, clause.features.get("figure")
            condition = Clause([]) if clause.has("stop", "colon") else condition
            if not word:
                is_second_urn = clause.has("urn") and self.setting.is_said_in("urn", at.paragraph)
                is_told = clause.has("wanted", "test") and not clause.has("frame", "side", "stock")
                self.has_happened |= is_second_urn or is_told
                self.setting.note(features, at)
                self._note_topic(clause, at)
                previous = None if clause.doubts or clause.has(*OUTCOMES) else previous
                if clause.has("condition") and clause.has("wanted", "test", *_UNREAD):
                    condition += clause
                continue
            if not clause.has("obstacle"):
                # The number of throws in one figure's event says nothing of the next figure's.
                self.setting.note(without(features, {"throws"}) if clause.has(*OUTCOMES) else features, at)
            found = word.found or Found(word.start, word.start, word.end, FigureForm.COUNT)
            mention = Mention(found, features, stance=features.get("stance", ""))
            # In "if he is to throw an ace, his chance is 1/6", the condition is the event itself.
            is_bound = (
                condition.has(*_UNREAD)
                or clause.has("given")
                or (condition.phrases and clause.has(*OUTCOMES))
            )
            if previous and _restates(clause) and FigureForm.COUNT not in (found.form, previous.found.form):
                stance = mention.stance or previous.stance
                mention = replace(previous, found=found, features=features, stance=stance)
                mention.restates, mention.is_inherited = previous.found, True
            elif (is_bound and not clause.has("afresh")) or clause.has("obstacle", "altered"):
                self._turn_to(None)
            else:
                self._understand(mention, clause, at)
                mention.cautions += bool(condition.phrases) * (not clause.has("afresh"))
            yield (previous := mention)

    def _turn_to(self, topic: _Topic | None) -> None:
        self.topic = topic
        self.recent = [topic, *self.recent[: _RECENT - 1]] if topic else self.recent

    def _note_topic(self, clause: Clause, at: SentenceNumber) -> None:
        topic = _Topic(clause.features, at, clause.doubts, is_asked=clause.has("frame", "side"))
        is_clear = clause.has(*OUTCOMES) and not clause.has(*_UNREAD)
        if topic.is_asked and clause.has(*OUTCOMES, "names"):
            self._turn_to(topic if is_clear else None)
            if clause.has("asks") or not (self.question and "asks" in self.question.features):
                self.question = self.topic
        elif is_clear and any(each.chance for each in meanings(self.setting.scene(clause.features, at))):
            standing = self.topic if self.topic and (self.topic.is_asked or self.topic.at == at) else None
            self._turn_to(topic._replace(doubts=clause.doubts + (not clause.has("usual_test"))))
            self.topic = standing or self.topic

    def _understand(self, mention: Mention, clause: Clause, at: SentenceNumber) -> None:
        """Take the clause's own event, or else the topic. A count without an event is of all the cases."""
        is_count, is_of_all = mention.found.form is FigureForm.COUNT, clause.has("all_ways", "counts")
        mention.doubts, mention.is_inherited = clause.doubts, clause.has("refers")
        readings = []
        if clause.has(*OUTCOMES):
            readings = [self._with_its_noun(clause, at)]
            mention.cautions += 2 * (
                self.has_happened and not clause.has("afresh", "hand", "dice", "coins", "before", "running")
            )
            if not clause.has("count", "all_ways"):
                self._turn_to(_Topic(readings[0], at, mention.doubts + is_count))
        elif is_count and (is_of_all or not clause.has("refers")):
            mention.doubts += not is_of_all
            readings = [clause.features] if is_of_all or not clause.has("colon") else []
        elif clause.has("names") and not clause.has("refers"):
            self._turn_to(None)
        else:
            is_label = clause.has("colon") and not clause.has("frame", "side")
            recent = [x for x in self.recent if at.paragraph - x.at.paragraph <= 2 and not is_label]
            mention.remote_events = [
                event
                for each in recent
                for event in meanings(self.setting.scene(self._resumed(each, clause), at))[:2]
            ]
            readings = self._inherited(mention, clause, at)
        mention.cautions += 3 * clause.has("ratio")
        for scene in (self.setting.scene(features, at) for features in readings):
            mention.is_altered = "altered" in scene
            mention.events = [each for each in meanings(scene) if each.meaning(is_count)[0]]

    def _with_its_noun(self, clause: Clause, at: SentenceNumber) -> Features:
        """After "five heads running", the number in "and against seven" counts heads too."""
        topic = (
            self.topic
            if self.topic and self.topic.at == at and clause.has("bare") and clause.has("wanted")
            else None
        )
        item, *others = topic.features.get("wanted", [{}]) if topic else [{}]
        if not topic or others or "n" not in item or not item["things"][0].isalpha():
            return clause.features
        number = clause.features["wanted"][0]["things"][0]
        return self._resumed(topic, clause) | {"wanted": (item | {"n": number},)}

    def _inherited(self, mention: Mention, clause: Clause, at: SentenceNumber) -> list[Features]:
        topic = self.question if clause.has("answers") and self.question else self.topic
        if not topic or mention.doubts > 3:
            return []
        reach = 3 if clause.has("answers") else int(topic.is_asked or clause.has(*_REPETITION))
        if at.paragraph - topic.at.paragraph > reach:
            return []
        # After two events in one sentence, odds may set the one against the other.
        is_sole = at == topic.at and sum(each.at == at for each in self.recent) < 2
        remoteness = 0 if topic.is_asked or is_sole else 1 if clause.has("refers") else 2
        mention.doubts += topic.doubts + remoteness + (not clause.has("frame", "side"))
        mention.is_inherited, features = True, self._resumed(topic, clause)
        self.topic = _Topic(features, at, mention.doubts)
        if clause.has(*_REPETITION):
            self._turn_to(self.topic)
        return [features]

    def _resumed(self, topic: _Topic, clause: Clause) -> Features:
        """The topic's event, with what the clause and the setting have changed in it."""
        _, since = self.setting.said.get("throws", ("", SentenceNumber(-1, -1)))
        dropped = _OWN | SETTING - {"throws", "kind"} | (_REPETITION if clause.has(*_REPETITION) else set())
        dropped |= {"throws"} if since >= topic.at and not clause.has("answers") else set()
        dropped |= {"negated"} if clause.has("gets") and clause.has("refers") else set()
        return without(topic.features, dropped) | clause.features


def _restates(clause: Clause) -> bool:
    """Whether it opens with "or" or the like, and says nothing but its figure."""
    says_more = clause.doubts or clause.has(*OUTCOMES, *_REPETITION, "obstacle", "dice", "coins", "drawn")
    return clause.first("restates", "equals") == 0 and not says_more
