- id: heads_in_two
  locator: Chapter III, the second principle, heads in two throws
  printed: ¾
  against: trials.at_least(trials=2, successes=1)
- id: odds_heads_in_two
  locator: Chapter III, the second principle, the odds
  printed: three to one
  against: trials.at_least(trials=2, successes=1)
- id: d_alembert
  locator: Chapter III, the second principle, d'Alembert's value
  printed: ⅔
  against: trials.at_least(trials=2, successes=1)
  quoted: Laplace gives d'Alembert's reckoning in order to refute it.
- id: one_ace
  locator: Chapter III, the third principle, an ace with one die
  printed: ⅙
  against: trials.at_least(b=5, trials=1, successes=1)
- id: two_aces
  locator: Chapter III, the third principle, two aces with two dice
  printed: 1/36
  against: dice_totals.chance(dice=2, total=2)
- id: twenty_witnesses
  locator: Chapter III, the third principle, a chain of twenty witnesses
  printed: less than ⅛
  against: trials.at_least(a=9, trials=20, successes=20)
- id: white_from_c
  locator: Chapter III, the fourth principle, white from urn C
  printed: ⅔
  against: draws.chance(population=3, marked=2, drawn=1, hits=1)
- id: white_from_b
  locator: Chapter III, the fourth principle, then white from urn B
  printed: ½
  against: draws.chance(population=2, marked=1, drawn=1, hits=1)
- id: white_from_both
  locator: Chapter III, the fourth principle, white from both
  printed: ⅓
  against: draws.chance(population=3, marked=2, drawn=2, hits=2)
- id: mixed_urn
  locator: Chapter III, the seventh principle, that the two balls differ
  printed: ⅕
  against: (1/2)^2/((1/2)^2 + 1)
- id: white_urn
  locator: Chapter III, the seventh principle, that both are white
  printed: ⅘
  against: 1/((1/2)^2 + 1)
- id: third_white
  locator: Chapter III, the seventh principle, white at the third draw
  printed: 9/10
  against: ((1/2)^3 + 1)/((1/2)^2 + 1)
- id: days_of_history
  locator: Chapter III, the sunrise, the days in five thousand years
  printed: '182623'
  against: ceil(5000 × 146097/400)
- id: odds_sunrise
  locator: Chapter III, the sunrise, the odds
  printed: 1826214 to one
  against: (ceil(5000 × 146097/400) + 1)/(ceil(5000 × 146097/400) + 2)
  read:
    one: '1'
  reason: One term is in figures and the other in words.
- id: paul_first
  locator: Chapter IV, the eighth principle, Paul's advantage
  printed: two and a quarter
  against: 2/2 + 5/4
- id: paul_second
  locator: Chapter IV, the eighth principle, his advantage if both throws count
  printed: three and one half
  against: 2/2 + 5/2
- id: eighty_seven
  locator: Chapter IV, moral hope, the moral worth of 100 francs of which 50 are staked
  printed: eighty-seven
  against: sqrt(50 × 150)
- id: single
  locator: Chapter V, the lottery, one given number
  printed: 5/90
  against: draws.chance(population=90, marked=1, drawn=5, hits=1)
- id: single_reduced
  locator: Chapter V, the lottery, the same, reduced
  printed: 1/18
  against: draws.chance(population=90, marked=1, drawn=5, hits=1)
- id: single_prize
  locator: Chapter V, the lottery, its fair prize
  printed: eighteen
  against: 1/draws.chance(population=90, marked=1, drawn=5, hits=1)
- id: pairs
  locator: Chapter V, the lottery, the pairs among 90
  printed: '4005'
  against: binomial(90, 2)
- id: pairs_drawn
  locator: Chapter V, the lottery, the pairs among 5
  printed: '10'
  against: binomial(5, 2)
- id: pair
  locator: Chapter V, the lottery, a given pair
  printed: 1/4005
  against: draws.chance(population=90, marked=2, drawn=5, hits=2)
- id: pair_prize
  locator: Chapter V, the lottery, its fair prize
  printed: four hundred and a half
  against: 1/draws.chance(population=90, marked=2, drawn=5, hits=2)
- id: prize_3
  locator: Chapter V, the lottery, the fair prize for 3 numbers
  printed: '11748'
  against: 1/draws.chance(population=90, marked=3, drawn=5, hits=3)
- id: prize_4
  locator: Chapter V, the lottery, the fair prize for 4 numbers
  printed: '511038'
  against: 1/draws.chance(population=90, marked=4, drawn=5, hits=4)
- id: prize_5
  locator: Chapter V, the lottery, the fair prize for 5 numbers
  printed: '43949268'
  against: 1/draws.chance(population=90, marked=5, drawn=5, hits=5)
- id: pool_ends_2
  locator: Chapter V, the three players, that play ends at game 2
  printed: ½
  against: pool_ends(2)
- id: pool_ends_3
  locator: Chapter V, the three players, that play ends at game 3
  printed: ¼
  against: pool_ends(3)
- id: pool_ends_4
  locator: Chapter V, the three players, that play ends at game 4
  printed: ⅛
  against: pool_ends(4)
- id: share_1_1
  locator: Chapter V, the problem of points, A's chance when he needs 1 and B 1
  printed: ½
  against: points.share(first_needs=1, second_needs=1)
- id: share_1_2
  locator: Chapter V, the problem of points, A's chance when he needs 1 and B 2
  printed: ¾
  against: points.share(first_needs=1, second_needs=2)
- id: share_1_3
  locator: Chapter V, the problem of points, A's chance when he needs 1 and B 3
  printed: ⅞
  against: points.share(first_needs=1, second_needs=3)
- id: share_2_1
  locator: Chapter V, the problem of points, A's chance when he needs 2 and B 1
  printed: ¼
  against: points.share(first_needs=2, second_needs=1)
- id: share_2_2
  locator: Chapter V, the problem of points, A's chance when he needs 2 and B 2
  printed: ½
  against: points.share(first_needs=2, second_needs=2)
- id: share_2_3
  locator: Chapter V, the problem of points, A's chance when he needs 2 and B 3
  printed: 11/16
  against: points.share(first_needs=2, second_needs=3)
- id: all_90_loss
  locator: >-
    Chapter VI, drawing all the numbers, the most draws of the French lottery with a disadvantage
  printed: '85'
  against: fewest(all_90(i + 1) ≥ 1/2, i, 18)
- id: all_90_gain
  locator: Chapter VI, drawing all the numbers, the fewest with an advantage
  printed: '86'
  against: fewest(all_90(i) > 1/2, i, 18)
- id: duration_loss
  locator: >-
    Chapter VI, the duration of play, the most throws in which the loss of 100 counters is less than an
    even bet
  printed: '23780'
  against: fewest(ruined(n) ≥ 1/2, n, 100) - 1
- id: favoured
  locator: Chapter VII, the uneven coin, the favoured face
  printed: 11/20
  against: 1/2 + 1/20
- id: favoured_twice
  locator: Chapter VII, the uneven coin, that face twice
  printed: 121/400
  against: trials.chance(a=11, b=9, trials=2, successes=2)
- id: unfavoured
  locator: Chapter VII, the uneven coin, the other face
  printed: 9/20
  against: 1/2 - 1/20
- id: unfavoured_twice
  locator: Chapter VII, the uneven coin, that face twice
  printed: 81/400
  against: trials.chance(a=11, b=9, trials=2, successes=0)
- id: heads_twice
  locator: Chapter VII, the uneven coin, heads twice, if the favoured face is unknown
  printed: 101/400
  against: >-
    (trials.chance(a=11, b=9, trials=2, successes=2) + trials.chance(a=11, b=9, trials=2, successes=0))/2
- id: heads_twice_excess
  locator: Chapter VII, the uneven coin, its excess over a quarter
  printed: 1/400
  against: >-
    (trials.chance(a=11, b=9, trials=2, successes=2) + trials.chance(a=11, b=9, trials=2, successes=0))/2
    - 1/4
- id: heads_then_tails
  locator: Chapter VII, the uneven coin, heads and then tails
  printed: 99/400
  against: trials.chance(a=11, b=9, trials=2, successes=1)/2
- id: carcelle_births
  locator: Chapter VIII, the births, those at Carcelle-le-Grignon
  printed: '2009'
  against: 1026 + 983
- id: population
  locator: Chapter VIII, the births, the population for a million births a year
  printed: '28352845'
  against: 1000000 × 2037615/((110312 + 105287)/3)
  approximate: true
- id: boys_to_girls
  locator: Chapter VIII, the births, boys to girls in the census
  printed: 22 to 21
  against: 110312/(110312 + 105287)
  approximate: true
- id: marriages_to_births
  locator: Chapter VIII, the births, the births to 3 marriages in the census
  printed: '4'
  against: 3 × (110312 + 105287)/46037
  approximate: true
- id: paris_boys_to_girls
  locator: Chapter VIII, the births, boys to girls at Paris
  printed: 25 to 24
  against: 393386/(393386 + 377555)
  approximate: true
- id: foundlings
  locator: Chapter VIII, the births, the excess of boys among foundlings
  printed: 1/38
  against: 163499/159405 - 1
  approximate: true
- id: testimony
  locator: >-
    Chapter XI, one witness, the probability of the testimony of one who deceives one time in ten
  printed: 1/10
  against: 1 - 1/10
- id: veracity
  locator: Chapter XI, one witness, his veracity
  printed: 6/10
  against: 1 - 1/10
- id: true_79
  locator: Chapter XI, one witness, that 79 is drawn and announced
  printed: 9/10000
  against: 9/10 × 1/1000
- id: false_79
  locator: Chapter XI, one witness, that it is falsely announced
  printed: 1/10000
  against: 1/10 × 999/1000 × 1/999
- id: drawn_79
  locator: Chapter XI, one witness, that it was drawn
  printed: 9/10
  against: weighed(9/10 × 1/1000, 1/10 × 999/1000 × 1/999)
- id: false_interested
  locator: Chapter XI, an interested witness, that 79 is falsely announced
  printed: 111/10000
  against: 1/10 × 999/1000 × 1/9
- id: drawn_interested
  locator: Chapter XI, an interested witness, that it was drawn
  printed: 9/120
  against: weighed(9/10 × 1/1000, 1/10 × 999/1000 × 1/9)
- id: drawn_at_most
  locator: Chapter XI, an interested witness, the most that this can be
  printed: 10/121
  against: weighed(1/1000, 1/10 × 999/1000 × 1/9)
- id: false_white
  locator: Chapter XI, one white ball in a thousand, that white is falsely announced
  printed: 999/10000
  against: 1/10 × 999/1000
- id: drawn_white
  locator: Chapter XI, one white ball in a thousand, that white was drawn
  printed: 9/1008
  against: weighed(9/10 × 1/1000, 1/10 × 999/1000)
- id: drawn_black
  locator: Chapter XI, one white ball in a thousand, that black was
  printed: 999/1008
  against: weighed(1/10 × 999/1000, 9/10 × 1/1000)
- id: drawn_black_million
  locator: Chapter XI, one white ball in a thousand, the same with a million balls
  printed: 999999/1000008
  against: weighed(1/10 × 999999/1000000, 9/10 × 1/1000000)
- id: hypothesis_1
  locator: Chapter XI, the two urns, hypothesis 1
  printed: 81/200000200
  against: (9/10)^2 × 1/2 × 1/1000001
- id: hypothesis_2
  locator: Chapter XI, the two urns, hypothesis 2
  printed: 9000000/200000200
  against: 9/10 × 1/10 × 1/2 × 1000000/1000001
- id: hypothesis_3
  locator: Chapter XI, the two urns, hypothesis 3
  printed: 9000000/200000200
  against: 1/10 × 9/10 × 1/2 × 1000000/1000001
- id: hypothesis_4
  locator: Chapter XI, the two urns, hypothesis 4
  printed: 1/200000200
  against: (1/10)^2 × 1/2 × 1/1000001
- id: both_white
  locator: Chapter XI, the two urns, that both balls were white
  printed: 81/18000082
  against: >-
    weighed((9/10)^2 × 1/2 × 1/1000001, 9/10 × 1/10 × 1/2 × 1000000/1000001 + 1/10 × 9/10 × 1/2 × 1000000/1000001
    + (1/10)^2 × 1/2 × 1/1000001)
- id: both_white_apart
  locator: Chapter XI, the two urns, the same with separate urns
  printed: 81/100
  against: (9/10)^2
- id: both_true
  locator: Chapter XI, two witnesses, that both truly announce 2
  printed: 63/10000
  against: 9/10 × 7/10 × 1/100
- id: both_false
  locator: Chapter XI, two witnesses, that both do so falsely
  printed: 1/330000
  against: 1/10 × 3/10 × 99/100 × (1/99)^2
- id: drawn_2
  locator: Chapter XI, two witnesses, that 2 was drawn
  printed: 2079/2080
  against: weighed(9/10 × 7/10 × 1/100, 1/10 × 3/10 × 99/100 × (1/99)^2)
- id: not_drawn_2
  locator: Chapter XI, two witnesses, that it was not
  printed: 1/2080
  against: weighed(1/10 × 3/10 × 99/100 × (1/99)^2, 9/10 × 7/10 × 1/100)
- id: drawn_2_of_two
  locator: Chapter XI, two witnesses, that it was drawn, of two numbers
  printed: 21/22
  against: weighed(9/10 × 7/10, 1/10 × 3/10)
- id: not_drawn_2_of_two
  locator: Chapter XI, two witnesses, that it was not
  printed: 1/22
  against: weighed(1/10 × 3/10, 9/10 × 7/10)
- id: error_112_100
  locator: Chapter XIII, the error of a tribunal, 112 votes to 100
  printed: one fifth
  against: error(112, 100)
  approximate: true
- id: error_12_0
  locator: Chapter XIII, the error of a tribunal, twelve to none
  printed: 1/8192
  against: error(12, 0)
- id: error_4_2
  locator: Chapter XIII, the error of a tribunal, four to two
  printed: one fourth
  against: error(4, 2)
  approximate: true
- id: error_5_3
  locator: Chapter XIII, the error of a tribunal, five to three
  printed: 65/256
  against: error(5, 3)
- id: error_8_4
  locator: Chapter XIII, the error of a tribunal, eight to four
  printed: 1093/8192
  against: error(8, 4)
- id: error_9_3
  locator: Chapter XIII, the error of a tribunal, nine to three
  printed: 1/22
  against: error(9, 3)
  approximate: true
- id: doubling
  locator: Chapter XV, interest at five per cent, the years to double
  printed: fourteen
  against: log(2)/log(21/20)
- id: quadrupling
  locator: Chapter XV, interest at five per cent, the years to quadruple
  printed: twenty-nine
  against: least((21/20)^n ≥ 4, n, 1)
- id: four_blacks_even
  locator: Chapter XVI, the urn of four balls, four blacks if the colours are equal
  printed: 1/16
  against: trials.at_least(trials=4, successes=4)
- id: whites_3
  locator: Chapter XVI, the urn of four balls, that the white balls number 3
  printed: 3/6
  against: whites(3)
- id: whites_2
  locator: Chapter XVI, the urn of four balls, that the white balls number 2
  printed: 2/6
  against: whites(2)
- id: whites_1
  locator: Chapter XVI, the urn of four balls, that the white balls number 1
  printed: ⅙
  against: whites(1)
- id: odds_whites
  locator: Chapter XVI, the urn of four balls, the odds on at least two whites
  printed: 5 against 1
  against: whites(2) + whites(3)
  read:
    against: to
  reason: The first term is what is laid on the event.
- id: four_blacks
  locator: Chapter XVI, the urn of four balls, four blacks after a white
  printed: 29/384
  against: sum(whites(w) × (1 - w/4)^4, w, 1, 3)
- id: two_blacks
  locator: Chapter XVI, one white ball among black, two blacks in two draws
  printed: 4/9
  against: trials.chance(b=2, trials=2, successes=0)
- id: white_in_two
  locator: Chapter XVI, one white ball among black, a white in two draws
  printed: 5/9
  against: trials.at_least(b=2, trials=2, successes=1)
- id: six_first_gain
  locator: Chapter XVI, one white ball among black, the draws that give an advantage with five black
  printed: four
  against: least(trials.at_least(b=5, trials=n, successes=1) > 1/2, n, 1)
- id: six_in_four
  locator: Chapter XVI, the Chevalier de Méré, a six in four throws
  printed: 671 to 625
  against: trials.at_least(b=5, trials=4, successes=1)
- id: fermat_number
  locator: Chapter XVII, Fermat's numbers, the first that is not prime
  printed: 4,294,967,297
  against: 2^32 + 1
