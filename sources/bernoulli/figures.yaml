- id: three_ratio
  locator: Corollary to Theorem I, three players, A's chance to C's
  printed: '5 : 4'
  against: win(3, 1)/(win(3, 1) + win(3, 3))
- id: three_a
  locator: Corollary to Theorem I, three players, A's chance
  printed: 5/14
  against: pool.win(players=3, player=1)
- id: three_b
  locator: Corollary to Theorem I, three players, B's chance
  printed: 5/14
  against: pool.win(players=3, player=2)
- id: three_c
  locator: Corollary to Theorem I, three players, C's chance
  printed: 4/14
  against: pool.win(players=3, player=3)
- id: three_after_one_b
  locator: Corollary to Theorem I, three players, B's chance once A has beaten B
  printed: 1/7
  against: win(3, 3)/2
- id: three_after_one_c
  locator: Corollary to Theorem I, three players, C's chance once A has beaten B
  printed: 2/7
  against: win(3, 3)
- id: three_after_one_a
  locator: Corollary to Theorem I, three players, A's chance once A has beaten B
  printed: 4/7
  against: 1/2 + win(3, 3)/4
- id: four_a
  locator: Corollary to Theorem I, four players, A's chance
  printed: 81/298
  against: pool.win(players=4, player=1)
- id: four_b
  locator: Corollary to Theorem I, four players, B's chance
  printed: 81/298
  against: pool.win(players=4, player=2)
- id: four_c
  locator: Corollary to Theorem I, four players, C's chance
  printed: 72/298
  against: pool.win(players=4, player=3)
- id: four_d
  locator: Corollary to Theorem I, four players, D's chance
  printed: 64/298
  against: pool.win(players=4, player=4)
- id: four_c_reduced
  locator: Corollary to Theorem I, four players, C's chance, reduced
  printed: 36/149
  against: pool.win(players=4, player=3)
- id: four_d_reduced
  locator: Corollary to Theorem I, four players, D's chance, reduced
  printed: 32/149
  against: pool.win(players=4, player=4)
- id: four_after_one_b
  locator: Corollary to Theorem I, four players, B's chance once A has beaten B
  printed: 25/149
  against: last
- id: four_after_one_d
  locator: Corollary to Theorem I, four players, D's chance once A has beaten B
  printed: 32/149
  against: next
- id: four_after_one_c
  locator: Corollary to Theorem I, four players, C's chance once A has beaten B
  printed: 36/149
  against: challenger
- id: four_after_one_a
  locator: Corollary to Theorem I, four players, A's chance once A has beaten B
  printed: 56/149
  against: holder
- id: four_after_two_c
  locator: Corollary to Theorem I, four players, C's chance once A has beaten B and C
  printed: 16/149
  against: next/2
- id: four_after_two_b
  locator: Corollary to Theorem I, four players, B's chance once A has beaten B and C
  printed: 18/149
  against: challenger/2
- id: four_after_two_d
  locator: Corollary to Theorem I, four players, D's chance once A has beaten B and C
  printed: 28/149
  against: holder/2
- id: four_after_two_a
  locator: Corollary to Theorem I, four players, A's chance once A has beaten B and C
  printed: 87/149
  against: 1/2 + last/2
- id: four_step_d_by_a
  locator: Corollary to Theorem II, four players, the multiple of p in 81D - 64A
  printed: 3456/149
  against: 81 × fined_d - 64 × fined_a
- id: four_step_half
  locator: Corollary to Theorem II, four players, the multiple of p beside 149A
  printed: 2700/149
  against: -149 × fined_a
