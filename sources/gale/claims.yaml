# Statements are in our words. `printed` is the fragment of the page on which one turns.
- id: onze
  locator: Section 1.1, and the definition in section 2
  printed: (6,11)
  statement: Player 1 wins 6-card Onze.
  pattern: ({n}, {m})
  means: winner(n, m) = 1

- id: dix_sept
  locator: Section 1.1, and the definition in section 2
  printed: (8,17)
  statement: Player 1 wins 8-card Dix-sept.
  pattern: ({n}, {m})
  means: winner(n, m) = 1

- id: original_game
  locator: Section 2.1, and section 5
  printed: picking up 1
  statement: Player 1 wins (10, 21) by opening with this card.
  pattern: picking up {card}
  means: card in gale_grid.openings(n=10, m=21)

- id: other_openings
  locator: Section 2.1, the caption of the table
  printed: cards 2 to 10
  statement: None of these openings wins (10, 21).
  pattern: cards {low} to {high}
  means: not card in gale_grid.openings(n=10, m=21)
  for: {card: low..high}

- id: small_targets
  locator: Section 2.2, first case
  printed: m <= n
  statement: For these targets, player 1 wins by taking the card m.
  means: m in gale_grid.openings
  for: {n: 1..gale_grid.n, m: 1..n + 1}
  when: printed

- id: diagonal_1
  locator: Section 2.2, the caption for k = 1
  printed: k=1, player 1 wins
  statement: Who wins the games (n, n + 1).
  pattern: k={k}, player {player} wins
  reason: &no_range The caption states no range, so it is held to every n for which the game is not a draw.
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=1)}

- id: diagonal_2
  locator: Section 2.2, the caption for k = 2
  printed: k=2, player 1 wins
  statement: Who wins the games (n, n + 2).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=2)}

- id: diagonal_3
  locator: Section 2.2, the caption for k = 3
  printed: k=3, player 1 wins
  statement: Who wins the games (n, n + 3).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=3)}

- id: diagonal_4
  locator: Section 2.2, the caption for k = 4
  printed: k=4, player 1 wins
  statement: Who wins the games (n, n + 4).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=4)}

- id: diagonal_5
  locator: Section 2.2, the caption for k = 5
  printed: k=5, player 1 wins
  statement: Who wins the games (n, n + 5).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=5)}

- id: diagonal_6
  locator: Section 2.2, the caption for k = 6
  printed: k=6, player 1 wins
  statement: Who wins the games (n, n + 6).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=6)}

- id: diagonal_8
  locator: Section 2.2, the caption for k = 8
  printed: k=8, player 1 wins
  statement: Who wins the games (n, n + 8).
  pattern: k={k}, player {player} wins
  reason: *no_range
  means: winner(n, n + k) = gale_diagonals.winner = player
  for: {n: 1..gale_grid.n}
  when: winner(n, n + k) ≠ 0
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=8)}

- id: diagonal_7
  locator: Section 2.2, the caption for k = 7
  printed: player 2 wins. If n>7
  statement: Who wins the games (n, n + 7), and for which n.
  pattern: player {player} wins. If n>{last_other}
  means: winner(n, n + 7) = player
  for: {n: last_other + 1..gale_grid.n}
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=7)}
  repair:
    reason: The note below the table has this bound.
    read: {n>7: n>8}

- id: diagonal_7_note
  locator: Section 2.2, the note below the table for k = 7
  printed: n>8
  statement: For these n, player 2 wins the games (n, n + 7).
  means: winner(n, n + 7) = 2
  for: {n: 1..gale_grid.n}
  when: printed

- id: caption_7_14
  locator: Section 2.2, the caption of the listing for (7, 14)
  printed: P1 can win
  statement: Who wins (7, 14) when the first card is 3.
  pattern: P{player} can win
  means: player = winner(7, 14) and 3 in gale_grid.openings(n=7, m=14)

- id: caption_8_15
  locator: Section 2.2, the caption of the listing for (8, 15)
  printed: P2 can win
  statement: Who wins (8, 15) when the first card is 3.
  pattern: P{player} can win
  means: player = winner(8, 15) and 3 in gale_grid.openings(n=8, m=15)
  repair:
    reason: Every line of the listing below it is a win for P1.
    read: {P2: P1}

- id: caption_8_16
  locator: Section 2.2, the caption of the first table for (8, 16)
  printed: player 1 winning
  statement: Who wins (8, 16).
  pattern: player {player} winning
  means: player = winner(8, 16)

- id: opening_8_16
  locator: Section 2.2, last sentence
  printed: not ‘1’ but ‘3’
  statement: Of these two openings of (8, 16), the first does not win and the second does.
  pattern: not ‘{first}’ but ‘{second}’
  means: not first in gale_grid.openings(n=8, m=16) and second in gale_grid.openings(n=8, m=16)

- id: theorem
  locator: Section 3.1, the theorem
  printed: (n, m+1) is a draw
  statement: If (n, m) is a draw, so is (n, m + 1). Each game is solved on its own, with no use of the theorem.
  pattern: (n, m+{step}) is a draw
  means: gale_direct.winner(m=m + step) = 0
  for: {n: 1..gale_direct.n, m: 1..n(n + 1)/2 - step}
  when: gale_direct.winner = 0

- id: no_draw_below_a_win
  locator: Section 3.1, the implications
  statement: No smaller target is a draw when a player can win (n, m).
  means: all(gale_direct.winner(m=smaller) ≠ 0, smaller, 1, m - 1)
  for: {n: 1..gale_direct.n, m: 1..n(n + 1)/2}
  when: gale_direct.winner ≠ 0 and gale_direct.winner(m=m + 1) = 0

- id: theorem_proof
  locator: Section 3.1, the proof
  statement: Each player keeps to his drawing strategy when the target is raised by one.
  unchecked: An argument, which no table of values can check. The theorem itself is checked.

- id: first_draws_observed
  locator: Section 3.2, after the list of first draws
  printed: till n = 18
  statement: The first draws were read from Table A up to this n.
  unchecked: The witness's Table A ends at m = 64, before the first draws for n = 16, 17 and 18.

- id: hypothesis_1
  locator: Section 4, Hypothesis 1
  printed: (n + 4, 2n + m + 5)
  statement: This game is a draw whenever (n, m) is. By the theorem it is enough to try each first draw.
  pattern: (n + {more}, {times}n + m + {further})
  means: first_draw(n + more) ≤ times × n + first_draw(n) + further
  for: {n: 1..gale_first_draws.n - more}

- id: hypothesis_1_would_suffice
  locator: Section 4, Hypothesis 1, before and after the working
  statement: With the theorem, Hypothesis 1 would establish the conjecture and give every draw.
  unchecked: >-
    An argument, which no table of values can check. The hypothesis says which games are draws, and not that
    the smaller targets are none. The hypothesis and the conjecture are each checked.

- id: hypothesis_2
  locator: Section 4, Hypothesis 2
  statement: >-
    For large n, (n, m) and (n + 1, m + 1) have the same winner. Each diagonal m = n + k is solved up to a bound
    on n past which its winner cannot change.
  means: >-
    gale_diagonals.proved
    and all(winner(n, n + k) = winner(n + 1, n + 1 + k), n, gale_diagonals.from_n, gale_grid.n - 1)
  for: {k: 1..gale_diagonals.k}

- id: trend_7
  locator: Section 4, Hypothesis 2, the trends
  printed: (n, n+7) where n > 8
  statement: From there on, the games of this diagonal have the same winner.
  pattern: (n, n+{k}) where n > {last_other}
  means: winner(n, n + k) = gale_diagonals.winner
  for: {n: last_other + 1..gale_grid.n}
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=7)}

- id: trend_20
  locator: Section 4, Hypothesis 2, the trends
  printed: (n, n+20) where n > 11
  statement: From there on, the games of this diagonal have the same winner.
  pattern: (n, n+{k}) where n > {last_other}
  means: winner(n, n + k) = gale_diagonals.winner
  for: {n: last_other + 1..gale_grid.n}
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=20)}

- id: trend_17
  locator: Section 4, Hypothesis 2, the trends
  printed: (n, n+17) where n > 13
  statement: From there on, the games of this diagonal have the same winner.
  pattern: (n, n+{k}) where n > {last_other}
  means: winner(n, n + k) = gale_diagonals.winner
  for: {n: last_other + 1..gale_grid.n}
  shows: {"The winner stays the same from n =": gale_diagonals.from_n(k=17)}

- id: exception_1
  locator: Section 4, Hypothesis 2, the exceptions
  printed: (9,22)
  statement: This game has another winner than the later games of its diagonal.
  pattern: ({n}, {m})
  means: winner(n, m) ≠ gale_diagonals.winner(k=m - n)

- id: exception_2
  locator: Section 4, Hypothesis 2, the exceptions
  printed: (13,31)
  statement: This game has another winner than the later games of its diagonal.
  pattern: ({n}, {m})
  means: winner(n, m) ≠ gale_diagonals.winner(k=m - n)

- id: exception_3
  locator: Section 4, Hypothesis 2, the exceptions
  printed: (14, 32)
  statement: This game has another winner than the later games of its diagonal.
  pattern: ({n}, {m})
  means: winner(n, m) ≠ gale_diagonals.winner(k=m - n)

- id: hypothesis_3
  locator: Section 4, Hypothesis 3
  printed: almost random
  statement: The games that player 2 wins follow almost no pattern.
  unchecked: It says nothing exact enough to test. Its examples are checked.

- id: player_2_example_1
  locator: Section 4, Hypothesis 3, the examples
  printed: (9, 22)
  statement: Player 2 wins this game.
  pattern: ({n}, {m})
  means: winner(n, m) = 2

- id: player_2_example_2
  locator: Section 4, Hypothesis 3, the examples
  printed: (12, 35)
  statement: Player 2 wins this game.
  pattern: ({n}, {m})
  means: winner(n, m) = 2

- id: player_2_example_3
  locator: Section 4, Hypothesis 3, the examples
  printed: (12, 39)
  statement: Player 2 wins this game.
  pattern: ({n}, {m})
  means: winner(n, m) = 2

- id: running_time
  locator: Section 4, first paragraph
  printed: days or even weeks
  statement: How long the report's program would run past n = 20.
  unchecked: It concerns a machine of the time, not the game.

- id: programs
  locator: Section 8.1
  statement: Two programs that solve the game and list strategies.
  unchecked: Programs are not transcribed. Their output, the tables and listings, is checked.
