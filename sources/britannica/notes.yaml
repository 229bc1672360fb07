- id: britannica/double_dice/distance=12
  note: &twelve >-
    The row counts two sixes alone. Two trois and two fours also hit at 12, just as the table counts two deuces at 8 and
    two trois at 9. Even for two sixes alone, the exact odds would be 1 to 35.
- id: britannica/double_dice/distance=12@B
  note: *twelve
- id: britannica/double_dice/distance=12~2
  note: &sixes These are the odds on two sixes alone. It is one fault with the figure beside it.
- id: britannica/double_dice/distance=12~2@B
  note: *sixes
- id: britannica/all_chances
  note: The same line closes the next table, where it is right.
