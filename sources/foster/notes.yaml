- id: foster/eccentric_hands/row=Blaze,column=odds_against
  note: >-
    There are 792 hands of five picture cards, of which 432 are just two pairs; those alone would give
    6015 to 1. The printed figure is 1 in 3008, as if there were 864.
- id: foster/all_hands/row=Blaze,column=odds_against
  note: The figure of p. 215 again.
- id: foster/two_pairs_improve/population=47,marked=4,drawn=1,hits=1
  note: It matches the 12 to 1 lower on the page. Four cards of the 47 unseen will serve.
- id: foster/pair_to_two_pairs
  note: >-
    One figure is given for triplets and for two pairs, and it is right for triplets. Of 16,215 draws,
    1,854 make triplets and 2,592 two pairs.
- id: foster/pair_to_full
  note: Of 16,215 draws, 165 make a full hand.
- id: foster/pair_to_fours/population=47,marked=2,drawn=3,hits=2
  note: Of 16,215 draws, 45 hold both cards. The figure is only about 1% out.
- id: foster/two_pairs_to_full/population=47,marked=4,drawn=1,hits=1
  note: A chance of 1 in 12 seems to have been given as odds of 12 to 1.
- id: foster/triplets_to_full
  note: Of 1,081 draws, 66 are a pair.
- id: foster/triplets_improve_by_one/population=47,marked=4,drawn=1,hits=1
  note: On p. 656 Foster himself works this out as 1 in 12, or 11 to 1.
- id: foster/triplets_to_full_by_one/population=47,marked=3,drawn=1,hits=1
  note: On p. 656 Foster has a chance of 1/16, which is 15 to 1.
- id: foster/open_straight_flush_improves/population=47,marked=15,drawn=1,hits=1
  note: >-
    A chance of 1 in 3 seems to have been given as odds of 3 to 1. Fifteen cards serve; the text sets
    pairs aside.
- id: foster/open_straight_flush/population=47,marked=2,drawn=1,hits=1
  note: A chance of 1 in 24 seems to have been given as odds of 24 to 1.
- id: foster/inside_straight_flush_improves/population=47,marked=12,drawn=1,hits=1
  note: A chance of 1 in 4 seems to have been given as odds of 4 to 1. Twelve cards serve.
- id: foster/hearts_first_round/held=5
  note: It matches the 63 in 1,000 of the third table.
- id: foster/hearts_two_rounds/held=5
  note: >-
    The odds are on the wrong side. Foster's own 430 in 1,000, in the third table, is 4 to 3 against.
- id: foster/hearts_discards/lead=1,held=5
  note: >-
    Foster calls the table exact. Its figures are near those that come of adding up the patterns of p.
    657 which hold the leader's length, each once. But those patterns are rounded, and one should count
    as often as it holds that length.
- id: foster/hearts_discards/lead=1,held=6
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=1,held=7
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=1,held=8
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=2,held=4
  note: >-
    Foster calls the table exact. Its figures are near those that come of adding up the patterns of p.
    657 which hold the leader's length, each once. But those patterns are rounded, and one should count
    as often as it holds that length. The column is headed 1, 2, 3, 4; the text uses it for four cards,
    and it is wrong for fewer too.
- id: foster/hearts_discards/lead=2,held=5
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=2,held=6
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=2,held=7
  note: See the note on the 63 in this table.
- id: foster/hearts_discards/lead=3,held=4
  note: >-
    See the note on the 358 above it. The 158 and the 5⅛ to 1 below the table are drawn from this figure.
- id: foster/hearts_three_rounds
  note: 'No new fault: it is 1,000 less the 842 of the table.'
- id: foster/odds_hearts_three_rounds
  note: >-
    It is drawn from the wrong 842 and 158, which give 5⅓ to 1. The same odds recur on later pages.
- id: foster/refait/decks=0
  note: >-
    Hearsay: Foster says that these odds are supposed, and sets against them what the bankers expect,
    which is right. The value is for drawing with replacement; six packs give 44.7 to 1 in place of 44.6.
- id: foster/chuck_luck/dice=3,faces=6,total=9
  note: There are 25 throws in 216, so the odds are 7.64 to 1.
- id: foster/backgammon/distance=12
  note: >-
    Only double sixes are counted. Double fours and double threes also reach 12, which makes 33 to 3,
    and the table counts such doublets at 6, 8 and 9.
- id: foster/nine_dice/dice=9,faces=6,total=51
  note: >-
    There are 220 throws in 10,077,696. The figure is out by only 3, but its neighbours are right to the
    unit.
- id: foster/raffle_44_once_in/dice=9,faces=6,total=44
  note: The odds of 116 to 1 are used loosely, as once in 116.
- id: foster/suit_patterns/longest=8,second=3,third=1,shortest=1
  note: >-
    Foster takes the table from Pole's Philosophy of Whist. It adds up to exactly 1,000 without the suits
    of nine or more, so this may have been raised to make the total.
- id: foster/suit_patterns/longest=6,second=3,third=2,shortest=2
  note: >-
    Foster takes the table from Pole's Philosophy of Whist. It adds up to exactly 1,000 without the suits
    of nine or more, so this may have been raised to make the total.
- id: foster/suit_patterns/longest=6,second=3,third=3,shortest=1
  note: >-
    Foster takes the table from Pole's Philosophy of Whist. It adds up to exactly 1,000 without the suits
    of nine or more, so this may have been raised to make the total.
- id: foster/suit_patterns/longest=5,second=4,third=3,shortest=1
  note: >-
    Foster takes the table from Pole's Philosophy of Whist. It adds up to exactly 1,000 without the suits
    of nine or more, so this may have been raised to make the total.
- id: foster/eight_events/a=1,b=1,trials=8,successes=8
  note: The odds of 255 to 1 are used loosely, as about once in 255.
