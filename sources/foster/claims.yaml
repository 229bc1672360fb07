- id: threes_dealt
  locator: Poker, Probabilities, p. 217
  printed: once in forty-five
  statement: Three of a kind is dealt no oftener than this.
  means: poker_hands.chance(hand=three_of_a_kind) ≤ 1/45

- id: tens_improve
  locator: Poker, Probabilities, p. 234
  printed: a little better than one in five
  statement: The chance of improving a pair of tens by drawing three cards.
  means: 1 - pair_stays > 1/5

- id: aces_up
  locator: Poker, the draw, p. 236
  printed: 12 to 1
  statement: The odds against aces up or better, in drawing four cards to an ace.
  unchecked: >-
    It depends on the ranks and suits of the four discards, and on which better hands are counted.

- id: jeux_de_regle
  locator: Écarté, pp. 300–303
  statement: The deals that the player wins with each of seventeen hands, from the Westminster Papers.
  unchecked: They depend on the play of the cards, which no dataset covers.

- id: leading_hearts
  locator: Hearts, p. 358
  statement: The other odds on winning a trick by leading the 4, 5, 6 or 7 of hearts.
  unchecked: >-
    They depend on how the others play, and some are averages over hands that the text does not name.

- id: doubling_at_monte_carlo
  locator: Chance and Probability, p. 658
  printed: $4,092
  statement: What doubling up wins and loses in a week at Monte Carlo.
  unchecked: The text does not say how the zero, or a bet past the limit, is treated.
