- id: six_throws
  locator: Backgammon, p. 307, the throws that hit a six
  statement: A list of the throws that hit at a distance of six, whose chances are then taken from 36 to leave 19.
  unchecked: >-
    Ten throws hit, with 17 chances. Both witnesses list thirteen, with 23, among them 5-4, 5-3 and 5-2, which miss.
    But the box that B records for the table is about ten lines high, so both may have made up rows after the
    pattern of the earlier tables. Only the page can tell.
  witnesses: {A: 5 And 4 twice, B: 5 And 4 twice}
- id: hits
  locator: Backgammon, p. 307, the odds on the hits
  statement: Rough odds on a player who leads by two games to none, two to one, or one to none.
  unchecked: The excerpt does not say how many games win the match, or how a gammon counts.
  witnesses: {A: 5 to 2, B: 5 to 2}
