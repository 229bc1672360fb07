- id: arbuthnot/non_juror
  note: >-
    An aside. The 36 seems to have been halved, as the 26 is in the sentence before. On p. 63 a chance
    of 1 in 36 is rightly called 1 to 35.
- id: arbuthnot/players_for_b
  note: >-
    The errata at the end of the book correct it. They give the line as p. 2, l. 7, where this witness
    has no 9.
- id: arbuthnot/left_to_winner
  note: A minus sign is lost, by the printer or the transcriber.
- id: arbuthnot/paid_by_winner
  note: A slip of one letter, by the printer or the transcriber.
- id: arbuthnot/left_to_winner_again
  note: >-
    Slips of two letters, by the printer or the transcriber. The conclusion is drawn from the right expression.
- id: arbuthnot/six_in_6/a=1,b=5,trials=6,successes=1
  note: The odds that follow add up to 46656, so the 5 is likely the printer's or the transcriber's.
- id: arbuthnot/twelve_in_4/a=1,b=35,trials=4,successes=1
  note: >-
    It looks like the opponent's share, 1500625/1679616, with a 9 for the first 5. The odds that follow
    are right.
- id: arbuthnot/question_5
  note: >-
    With 12 the answer would be 531441 to 244140625. The printed one is 5 to 9 raised to the twelfth power,
    which needs the 27 throws of 11 against the 15 of 14.
- id: arbuthnot/counters_kept_out
  note: >-
    From one heap the chances are as 77, 53 and 35, so A has 77/165. That is less than 9/19, as the text
    says; with a set each it would be more.
- id: arbuthnot/royal_oak_3/a=1,b=31,trials=3,successes=1
  note: >-
    The terms add up to 32^4, so these are meant for four throws, where the odds are 125055 to 923521.
    The fourth power of 31 was taken 100 too large.
- id: arbuthnot/royal_oak_nearest/a=1,b=31,trials=1,successes=1
  note: >-
    The chance is 0.4866 in 21 throws and 0.5027 in 22. The text takes the number between the two that
    it has tried; 21 is the last with a disadvantage.
- id: arbuthnot/first_of_four_of_stake/a=1,b=1,first_needs=3,second_needs=4
  note: The sum that follows uses 96, so the printer or the transcriber turned the digits round.
- id: arbuthnot/four_against_seven
  note: >-
    The letters are turned round. The list that follows gives VI against VII as 5/11, and p. 90 uses 1/3
    for IV.
- id: arbuthnot/four_against_five
  note: >-
    The letters are turned round. VI against V is 5/9, and IV against V is the case that the list lacks.
- id: arbuthnot/main_7_six_or_eight
  note: Only the name of the throw is wrong. The count and the share are those of VI and VIII.
- id: arbuthnot/main_7_caster/main=7
  note: >-
    The setter's part beside it has 55, and the two must make 36. The 9 is likely the printer's or the
    transcriber's.
- id: arbuthnot/odds_main_5/main=5
  note: >-
    The two parts just before it give 1439, so the printer or the transcriber turned the digits round.
