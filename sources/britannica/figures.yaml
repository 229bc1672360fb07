# Backgammon
- id: all_points
  locator: Backgammon, p. 306, the points of all throws
  against: sum(sum(if(x = y, 4x, x + y), y, 1, 6), x, 1, 6)
  witnesses: {A: 294, B: 294}
- id: mean_points
  locator: Backgammon, p. 306, whole points to a throw
  against: floor(sum(sum(if(x = y, 4x, x + y), y, 1, 6), x, 1, 6)/36)
  witnesses: {A: 8, B: 8}
- id: all_chances
  locator: Backgammon, p. 307, foot of the table of chances
  against: 6^2
  witnesses: {A: 11, B: 36}
- id: ace_ways
  locator: Backgammon, p. 307, chances that hit an ace
  against: backgammon_shots.ways(distance=1)
  witnesses: {A: 11, B: 11}
- id: ace_misses
  locator: Backgammon, p. 307, chances that miss an ace
  against: 36 - backgammon_shots.ways(distance=1)
  witnesses: {A: 25, B: 25}
- id: ace_odds
  locator: Backgammon, p. 307, odds against hitting an ace
  against: backgammon_shots.chance(distance=1)
  odds: against
  witnesses: {A: twenty-five to eleven, B: twenty-five to eleven}
- id: six_misses
  locator: Backgammon, p. 307, chances that miss a six
  against: 36 - backgammon_shots.ways(distance=6)
  witnesses: {A: 19, B: 19}
- id: six_odds
  locator: Backgammon, p. 307, odds against hitting a six
  against: backgammon_shots.chance(distance=6)
  odds: against
  witnesses: {A: 19 to 17, B: 19 to 17}
- id: bearing_odds
  locator: Backgammon, p. 307, on bearing the men
  against: backgammon_shots.chance(distance=1)
  odds: against
  witnesses: {B: 25 to 11}

# Gaming
- id: two_aces
  locator: Gaming, p. 373, two aces in eight throws
  against: trials.at_least(a=1, b=5, trials=8, successes=2)
  witnesses: {A: 663991 to 10156525, B: 663991 to 10156525}
- id: two_aces_nearly
  locator: Gaming, p. 373, two aces in eight throws, in small terms
  against: trials.at_least(a=1, b=5, trials=8, successes=2)
  approximate: true
  witnesses: {A: 2 to 3, B: 2 to 3}
- id: quoits
  locator: Gaming, p. 373, quoits, with 4 and 6 wanting
  against: points.share(a=3, b=2, first_needs=4, second_needs=6)
  readings:
    - name: with B as the better player
      reason: The question gives B the odds of 3 to 2, and the working gives them to A.
      against: points.share(a=2, b=3, first_needs=4, second_needs=6)
  witnesses: {A: 1759077 to 194048, B: 1759077 to 194048}
- id: win_first
  locator: Gaming, p. 374, wagers 1, winning the first
  against: trials.chance(a=3, b=2, trials=1, successes=1)
  witnesses: {A: 3/5, B: 3/5}
- id: win_second
  locator: Gaming, p. 374, wagers 1, winning the second
  against: trials.chance(a=7, b=4, trials=1, successes=1)
  witnesses: {A: 7/11, B: 7/11}
- id: win_both
  locator: Gaming, p. 374, wagers 1, winning both
  against: trials.chance(a=3, b=2, trials=1, successes=1) × trials.chance(a=7, b=4, trials=1, successes=1)
  witnesses: {A: 21/55, B: 21/55}
- id: not_both
  locator: Gaming, p. 374, wagers 1, the remainder
  against: 1 - trials.chance(a=3, b=2, trials=1, successes=1) × trials.chance(a=7, b=4, trials=1, successes=1)
  witnesses: {A: 34/55, B: 34/55}
- id: both_odds
  locator: Gaming, p. 374, wagers 1, the odds
  against: trials.chance(a=3, b=2, trials=1, successes=1) × trials.chance(a=7, b=4, trials=1, successes=1)
  odds: against
  witnesses: {A: 34 to 21, B: 34 to 21}
- id: lose_second
  locator: Gaming, p. 374, wagers 2, losing the second
  against: trials.chance(a=7, b=4, trials=1, successes=0)
  witnesses: {A: 4/5, B: 4/11}
- id: first_only
  locator: Gaming, p. 374, wagers 2, the product
  against: &first_only trials.chance(a=3, b=2, trials=1, successes=1) × trials.chance(a=7, b=4, trials=1, successes=0)
  worked_from: *first_only
  witnesses: {A: 12/25, B: 12/55}
- id: not_first_only
  locator: Gaming, p. 374, wagers 2, the remainder
  against: &not_first_only 1 - trials.chance(a=3, b=2, trials=1, successes=1) × trials.chance(a=7, b=4, trials=1, successes=0)
  worked_from: *not_first_only
  witnesses: {A: 13/25, B: 43/55}
- id: lose_first
  locator: Gaming, p. 374, wagers 3, losing the first
  against: trials.chance(a=3, b=2, trials=1, successes=0)
  witnesses: {A: 4/5, B: 2/5}
- id: second_only
  locator: Gaming, p. 374, wagers 3, the product
  against: &second_only trials.chance(a=3, b=2, trials=1, successes=0) × trials.chance(a=7, b=4, trials=1, successes=1)
  worked_from: *second_only
  witnesses: {A: 28/55, B: 14/55}
- id: lose_first_again
  locator: Gaming, p. 374, wagers 4, losing the first
  against: trials.chance(a=3, b=2, trials=1, successes=0)
  witnesses: {A: 2/5, B: 2/5}
- id: lose_second_again
  locator: Gaming, p. 374, wagers 4, losing the second
  against: trials.chance(a=7, b=4, trials=1, successes=0)
  witnesses: {A: 4/5, B: 4/11}
- id: lose_both
  locator: Gaming, p. 374, wagers 4, the product
  against: &lose_both trials.chance(a=3, b=2, trials=1, successes=0) × trials.chance(a=7, b=4, trials=1, successes=0)
  worked_from: *lose_both
  witnesses: {A: 8/25, B: 8/55}
- id: not_lose_both
  locator: Gaming, p. 374, wagers 4, the remainder
  against: &not_lose_both 1 - trials.chance(a=3, b=2, trials=1, successes=0) × trials.chance(a=7, b=4, trials=1, successes=0)
  worked_from: *not_lose_both
  witnesses: {A: 17/25, B: 47/55}
- id: lose_both_odds
  locator: Gaming, p. 374, wagers 4, the odds
  against: trials.chance(a=3, b=2, trials=1, successes=0) × trials.chance(a=7, b=4, trials=1, successes=0)
  odds: against
  witnesses: {A: 47 to 8, B: 47 to 8}
- id: miss_four
  locator: Gaming, p. 374, no ace in four throws
  against: trials.chance(a=1, b=5, trials=4, successes=0)
  witnesses: {A: 625/1296, B: 625/1296}
- id: ace_in_four
  locator: Gaming, p. 374, an ace in four throws
  against: trials.at_least(a=1, b=5, trials=4, successes=1)
  witnesses: {A: 671/1296, B: 671/1296}
- id: ace_in_four_odds
  locator: Gaming, p. 374, odds on an ace in four throws
  against: trials.at_least(a=1, b=5, trials=4, successes=1)
  witnesses: {A: 671 to 625, B: 671 to 625}
- id: miss_three
  locator: Gaming, p. 374, no ace in three throws
  against: trials.chance(a=1, b=5, trials=3, successes=0)
  witnesses: {A: 125/216, B: 125/216}
- id: ace_in_three
  locator: Gaming, p. 374, an ace in three throws
  against: trials.at_least(a=1, b=5, trials=3, successes=1)
  witnesses: {A: 91/216, B: 91/216}
- id: ace_in_three_odds
  locator: Gaming, p. 374, odds against an ace in three throws
  against: trials.at_least(a=1, b=5, trials=3, successes=1)
  odds: against
  witnesses: {A: 125 to 91, B: 125 to 91}
- id: ace_first
  locator: Gaming, p. 374, one ace in four, the first throw
  against: trials.chance(a=1, b=5, trials=1, successes=1)
  witnesses: {A: 5/6, B: 1/4}
- id: miss_each
  locator: Gaming, p. 374, one ace in four, each later throw
  against: trials.chance(a=1, b=5, trials=1, successes=0)
  witnesses: {A: 5/6, B: 3/4}
- id: ace_first_only
  locator: Gaming, p. 374, one ace in four, the product
  against: &ace_first_only trials.chance(a=1, b=5, trials=1, successes=1) × trials.chance(a=1, b=5, trials=1, successes=0)^3
  worked_from: *ace_first_only
  witnesses: {A: 125/1296, B: 27/256}
- id: one_ace
  locator: Gaming, p. 374, one ace in four, at any throw
  against: trials.chance(a=1, b=5, trials=4, successes=1)
  witnesses: {A: 500/1296, B: 108/1296}
- id: not_one_ace
  locator: Gaming, p. 374, one ace in four, the remainder
  against: &not_one_ace 1 - trials.chance(a=1, b=5, trials=4, successes=1)
  worked_from: *not_one_ace
  witnesses: {A: 796/1296, B: 1188/1296}
- id: one_ace_odds
  locator: Gaming, p. 374, one ace in four, the odds
  against: trials.chance(a=1, b=5, trials=4, successes=1)
  witnesses: {A: 500 to 796, B: 500 to 796}
- id: one_ace_nearly
  locator: Gaming, p. 374, one ace in four, in small terms
  against: trials.chance(a=1, b=5, trials=4, successes=1)
  approximate: true
  witnesses: {A: 5 to 8, B: 5 to 8}
- id: seven_first
  locator: Gaming, p. 374, seven before four
  against: trials.chance(a=2, b=1, trials=1, successes=1)
  witnesses: {A: 2/3, B: 2/3}
- id: seven_factor
  locator: Gaming, p. 374, seven twice before four, each factor
  against: trials.chance(a=2, b=1, trials=1, successes=1)
  witnesses: {A: 2/3, B: 1/3}
- id: seven_twice
  locator: Gaming, p. 374, seven twice before four, the product
  against: &seven_twice trials.chance(a=2, b=1, trials=1, successes=1)^2
  worked_from: *seven_twice
  witnesses: {A: 4/9, B: 1/9}
- id: seven_twice_odds
  locator: Gaming, p. 374, seven twice before four, the odds
  against: trials.chance(a=2, b=1, trials=2, successes=2)
  odds: against
  witnesses: {A: 5 to 4, B: 5 to 4}
- id: even_twice
  locator: Gaming, p. 374, the odds that make twice an even lay
  against: sqrt(1/2)
  approximate: true
  witnesses: {A: 12 to 5, B: 12 to 5}
- id: twelve_once
  locator: Gaming, p. 374, at 12 to 5, once
  against: trials.chance(a=12, b=5, trials=1, successes=1)
  witnesses: {A: 12/17, B: 12/17}
- id: twelve_twice
  locator: Gaming, p. 374, at 12 to 5, twice
  against: trials.chance(a=12, b=5, trials=2, successes=2)
  witnesses: {A: 144/289, B: 144/289}
- id: twelve_not_twice
  locator: Gaming, p. 374, at 12 to 5, the remainder
  against: 1 - trials.chance(a=12, b=5, trials=2, successes=2)
  witnesses: {A: 145/289, B: 145/289}
- id: twelve_odds
  locator: Gaming, p. 374, at 12 to 5, the odds
  against: trials.chance(a=12, b=5, trials=2, successes=2)
  odds: against
  witnesses: {A: 145 to 144, B: 145 to 144}
- id: heap_ace
  locator: Gaming, p. 374, the ace of one heap
  against: draws.chance(population=13, marked=1, drawn=1, hits=1)
  witnesses: {A: 1/13, B: 1/13}
- id: both_aces
  locator: Gaming, p. 374, the aces of two heaps
  against: trials.chance(a=1, b=12, trials=2, successes=2)
  witnesses: {A: 1/169, B: 1/169}
- id: not_both_aces
  locator: Gaming, p. 374, the aces of two heaps, the remainder
  against: 1 - trials.chance(a=1, b=12, trials=2, successes=2)
  witnesses: {A: 168/169, B: 168/169}
- id: both_aces_odds
  locator: Gaming, p. 374, the aces of two heaps, the odds
  against: trials.chance(a=1, b=12, trials=2, successes=2)
  odds: against
  witnesses: {A: 168 to 1, B: 168 to 1}
- id: two_after_ace
  locator: Gaming, p. 374, the two after the ace
  against: draws.chance(population=12, marked=1, drawn=1, hits=1)
  witnesses: {A: 1/12, B: 1/12}
