# The numbers in the running text, in the order of the page.
- id: example
  locator: The example before the table
  printed: "7/50"
  against: le_her_chances.chances(a=2, b=1, b_changes=1, a_changes=1)/50
- id: b_frequency_above
  locator: The argument for B, the frequency above which A changes
  printed: "3/8"
  against: best_b - 6
- id: b_frequency_below
  locator: The argument for B, the frequency below which A keeps
  printed: "3/8"
  against: best_b - 6
- id: b_frequency_first_piece
  locator: The display under Fig. 1, the end of the first range
  printed: "3/8"
  against: best_b - 6
- id: b_frequency_second_piece
  locator: The display under Fig. 1, the start of the second range
  printed: "3/8"
  against: best_b - 6
- id: b_frequency_best
  locator: The argument for B, his best frequency
  printed: "3/8"
  against: best_b - 6
- id: b_frequency_in_words
  locator: The argument for B, his best frequency in words
  printed: "three times out of eight"
  against: best_b - 6
- id: b_value
  locator: The argument for B, the greatest value
  printed: "2831.75"
  against: 5525 × best_win
- id: a_frequency_below
  locator: The argument for A, the frequency below which B changes
  printed: "5/8"
  against: best_a - 7
- id: a_frequency_above
  locator: The argument for A, the frequency above which B keeps
  printed: "5/8"
  against: best_a - 7
- id: a_frequency_best
  locator: The argument for A, his best frequency
  printed: "5/8"
  against: best_a - 7
- id: a_value
  locator: The argument for A, the least value
  printed: "2831.75"
  against: 5525 × best_win
