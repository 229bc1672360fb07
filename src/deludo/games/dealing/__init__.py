"""What is dealt or drawn without replacement: lotteries, poker hands, and the suits of a hand at whist."""

from deludo.games.dealing.draws import hit_chances
from deludo.games.dealing.poker import hand_counts
from deludo.games.dealing.suits import pattern_chances

__all__ = ["hand_counts", "hit_chances", "pattern_chances"]
