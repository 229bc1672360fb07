- id: table_three_players
  locator: Prop. IX, p. 28
  statement: The tables give the shares of three players.
  unchecked: The witness leaves the tables out.

- id: question_5
  locator: Question 5, pp. 47–48
  printed: if 12 comes up
  statement: >-
    With three dice and 12 counters each, A gives a counter on this total and takes one on 14. His chance
    is to B's as 244140625 to 282429536481.
  pattern: if {gives} comes up
  let:
    throws(total): dice_totals.ways(dice=3)
  means: odds(ruin.win(a=throws(14), b=throws(gives), mine=12, theirs=12)) = 244140625/282429536481
  repair:
    reason: The answer is that for 11.
    read:
      '12': '11'

- id: counters_ratio
  locator: Problem 2, p. 52
  printed: 9, 6, 4
  statement: The chances of A, B and C are as these numbers.
  means: in_turn(1)/9 = in_turn(2)/6 = in_turn(3)/4

- id: backgammon_position
  locator: Backgammon, p. 55
  printed: one end of three
  statement: The position that is solved on the next page.
  unchecked: >-
    The rules of scoring are not given, and the solution treats A as the player who is ahead. Its figures
    are judged for the position that it describes, in which a doublet wins all, and any other throw leaves
    A needing one game against three.

- id: backgammon_doubled
  locator: Backgammon, p. 56
  printed: 282/285
  statement: A's share if winning three ends to none pays half as much again.
  unchecked: It depends on the same unstated rules, and B's share beside it is illegible.

- id: royal_oak_20
  locator: The Royal Oak lottery, p. 58
  printed: 20 times
  statement: A wager on one face in so many throws has the disadvantage.
  means: once(31, 20) < 1/2

- id: fourteen_or_more
  locator: The value of throws, p. 61
  printed: 14 at least
  statement: In two throws of two dice this is better than an even wager.
  means: dice_totals.at_least(dice=4, total=14) > 1/2

- id: raffling_symmetry
  locator: Of Raffling, p. 64
  printed: the Throws below it
  statement: Each total has as many chances as 21 less that total, so 11 or more is an even wager.
  means: alike(t) = alike(21 - t)
  for:
    t: 3..10

- id: raffling_22
  locator: Of Raffling, p. 64
  printed: 22 at two Throws
  statement: So much or more is a disadvantageous wager, and 33 in three throws is worse.
  let:
    two(u): sum(alike(i) × alike(u - i), i, 3, 18)
  means: >-
    sum(two(u) × sum(alike(t), t, 33 - u, 18), u, 15, 36)/96^3 < sum(two(u), u, 22, 36)/96^2 < 1/2

- id: raffling_21
  locator: Of Raffling, p. 64
  printed: 21 at two Throws
  statement: So much or more is better than an even wager.
  means: sum(alike(i) × sum(alike(t), t, 21 - i, 18), i, 3, 18)/96^2 > 1/2

- id: first_game_rule
  locator: The value of the first game, p. 71
  statement: >-
    To the winner of the first of n games is due a part of the other's stake: the product of the first
    n - 1 odd numbers over that of the first n - 1 even ones.
  means: 2 points.share(first_needs=n - 1, second_needs=n) - 1 = product((2k - 1)/(2k), k, 1, n - 1)
  for:
    n: 2..12

- id: table_two_players
  locator: The value of the first game, p. 74
  statement: The table gives the part of the other's 256 guineas that is due to the player who is ahead.
  unchecked: The witness leaves the table out.

- id: eight_against_nine
  locator: Of Whist, p. 82
  printed: 9 to 7
  statement: The odds on the side that has eight points of ten, against nine.
  unchecked: >-
    The text gives no rule for the points won by tricks. Its working also exchanges the two sides: it
    gives A and B 7/16, and then odds of 9 to 7.

- id: four_against_seven
  locator: Hazard, p. 88
  printed: VI. and the Setter VII
  statement: >-
    With the first of these totals as his chance and the second as the main, the caster has 1/3 of the
    stake.
  means: race(6, 7) = 1/3
  repair:
    reason: The fraction is that for IV.
    read:
      VI. a: IV. a
    means: race(4, 7) = 1/3

- id: four_against_five
  locator: Hazard, p. 89
  printed: VI. against V. 3/7
  statement: >-
    With the first of these totals as his chance and the second as the main, the caster has 3/7 of the
    stake.
  means: race(6, 5) = 3/7
  repair:
    reason: The fraction is that for IV.
    read:
      VI. a: IV. a
    means: race(4, 5) = 3/7

- id: main_7_six_or_eight
  locator: Hazard, p. 90
  printed: VI, X
  statement: Ten throws give these two totals, and each leaves the caster 5/11.
  means: ways(6) + ways(10) = 10 and race(10, 7) = 5/11
  repair:
    reason: X is counted already, with IV.
    read:
      X: VIII
    means: ways(6) + ways(8) = 10 and race(8, 7) = 5/11

- id: mains_in_order
  locator: Hazard, p. 92
  statement: 'The caster is always at a disadvantage: most on 6 or 8, then on 5 or 9, and least on 7.'
  means: >-
    hazard.win(main=6) = hazard.win(main=8) < hazard.win(main=5) = hazard.win(main=9) < hazard.win(main=7)
    < 1/2
