- id: ruin_unequal
  locator: Gamblers' Fallacies, p. 30, the odds on the bank, with 160 stakes against 10
  printed: 223 to 1
  statement: These are the odds that the player is ruined.
  unchecked: >-
    The last digit turns on how the cards are renewed between games, which he does not say. The odds are
    221.3 to 1 with six fresh packs for each game, and 222.4 to 1 if cards are drawn with replacement.
    His rounded 913 to 892 would give 195 to 1, and 41 to 1 in place of his 49, so neither was worked
    from it.
