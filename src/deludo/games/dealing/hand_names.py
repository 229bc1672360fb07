"""What old and modern books call the hands at poker."""

_OTHER_NAMES = {
    "high_card": ("no pair", "nothing", "highest card", "other hand", "bust"),
    "pair": ("one pair", "1 pair", "single pair"),
    "two_pairs": ("two pair", "2 pair", "double pair"),
    "three_of_a_kind": ("threes", "triplet", "trips", "3 of a kind"),
    "straight": ("sequence", "common sequence", "sequence or straight", "straight or sequence"),
    "flush": ("common flush",),
    "full_house": ("full", "full hand"),
    "four_of_a_kind": ("fours", "quads", "4 of a kind"),
    "straight_flush": ("flush sequence", "sequence flush"),
    "royal_flush": ("royal straight flush",),
    "lesser_straight_flush": (),
}


def _spellings(name: str) -> list[str]:
    """A label may have hyphens, an article, a plural, or a full stop."""
    plural = f"{name}es" if name.endswith("sh") else f"{name.removesuffix('s')}s"
    forms = (name, name.replace(" ", "-"), f"a {name}", plural)
    return [form + stop for form in forms for stop in ("", ".")]


HANDS = tuple(_OTHER_NAMES)
SYNONYMS = {
    spelling: hand
    for hand, others in _OTHER_NAMES.items()
    for name in (hand.replace("_", " "), *others)
    for spelling in _spellings(name)
}
