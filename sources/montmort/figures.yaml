# The numbers in the running text, in the order of the page.
- id: orders_two
  locator: §100, the number of orders
  printed: "two"
  against: orders(2)
- id: lot_two
  locator: §100, the lot
  printed: "1/2 A"
  against: treize_lots.lot(p=2)
  unit: A
- id: orders_three
  locator: §101, the number of orders
  printed: "six"
  against: orders(3)
- id: first_three_1
  locator: §101, the wins at place 1
  printed: "two"
  against: treize_first_match.count(p=3, place=1)
- id: first_three_2
  locator: §101, the wins at place 2
  printed: "one"
  against: treize_first_match.count(p=3, place=2)
- id: first_three_3
  locator: §101, the wins at place 3
  printed: "one"
  against: treize_first_match.count(p=3, place=3)
- id: lot_three
  locator: §101, the lot
  printed: "2/3 A"
  against: treize_lots.lot(p=3)
  unit: A
- id: odds_three
  locator: §101, Pierre's lot to Paul's
  printed: "two is to one"
  against: treize_lots.lot(p=3)
- id: orders_four
  locator: §102, the number of orders
  printed: "twenty-four"
  against: orders(4)
- id: first_four_1
  locator: §102, the wins at place 1
  printed: "six"
  against: treize_first_match.count(p=4, place=1)
- id: first_four_2
  locator: §102, the wins at place 2
  printed: "four"
  against: treize_first_match.count(p=4, place=2)
- id: first_four_3
  locator: §102, the wins at place 3
  printed: "three"
  against: treize_first_match.count(p=4, place=3)
- id: first_four_4
  locator: §102, the wins at place 4
  printed: "two"
  against: treize_first_match.count(p=4, place=4)
- id: lot_four
  locator: §102, the lot
  printed: "5/8 A"
  against: treize_lots.lot(p=4)
  unit: A
- id: lot_four_unreduced
  locator: §102, the lot before it is reduced
  printed: "15/24 A"
  against: treize_lots.lot(p=4)
  unit: A
- id: odds_four
  locator: §102, Pierre's lot to Paul's
  printed: "five to three"
  against: treize_lots.lot(p=4)
- id: orders_five
  locator: §103, the number of orders
  printed: "120"
  against: orders(5)
- id: first_five_1
  locator: §103, the wins at place 1
  printed: "twenty-four"
  against: treize_first_match.count(p=5, place=1)
- id: first_five_2
  locator: §103, the wins at place 2
  printed: "eighteen"
  against: treize_first_match.count(p=5, place=2)
- id: first_five_3
  locator: §103, the wins at place 3
  printed: "fourteen"
  against: treize_first_match.count(p=5, place=3)
- id: first_five_4
  locator: §103, the wins at place 4
  printed: "eleven"
  against: treize_first_match.count(p=5, place=4)
- id: first_five_5
  locator: §103, the wins at place 5
  printed: "nine"
  against: treize_first_match.count(p=5, place=5)
- id: lot_five
  locator: §103, the lot
  printed: "19/30 A"
  against: treize_lots.lot(p=5)
  unit: A
- id: lot_five_unreduced
  locator: §103, the lot before it is reduced
  printed: "76/120 A"
  against: treize_lots.lot(p=5)
  unit: A
- id: odds_five
  locator: §103, Pierre's lot to Paul's
  printed: "nineteen is to eleven"
  against: treize_lots.lot(p=5)
- id: example_ace
  locator: §106, below the first table, the ways to win with the ace
  printed: "twenty-four"
  against: treize_first_match.count(p=5, place=1)
- id: example_deuce
  locator: §106, below the first table, the ways to win with the deuce
  printed: "eighteen"
  against: treize_first_match.count(p=5, place=2)
- id: example_three
  locator: §106, below the first table, the ways to win with the three
  printed: "fourteen"
  against: treize_first_match.count(p=5, place=3)
- id: example_four
  locator: §106, below the first table, the ways to win with the four
  printed: "eleven"
  against: treize_first_match.count(p=5, place=4)
- id: example_five
  locator: §106, below the first table, the ways to win with the five
  printed: "nine"
  against: treize_first_match.count(p=5, place=5)
- id: example_ace_again
  locator: §106, on forming a row, the ways to win with the ace
  printed: "twenty-four"
  against: treize_first_match.count(p=5, place=1)
- id: wins_above_1
  locator: §106, the list above the second table, number 1
  printed: "1"
  against: treize_lots.wins(p=1)
- id: wins_above_2
  locator: §106, the list above the second table, number 2
  printed: "1"
  against: treize_lots.wins(p=2)
- id: wins_above_3
  locator: §106, the list above the second table, number 3
  printed: "4"
  against: treize_lots.wins(p=3)
- id: wins_above_4
  locator: §106, the list above the second table, number 4
  printed: "15"
  against: treize_lots.wins(p=4)
- id: wins_above_5
  locator: §106, the list above the second table, number 5
  printed: "76"
  against: treize_lots.wins(p=5)
- id: wins_above_6
  locator: §106, the list above the second table, number 6
  printed: "455"
  against: treize_lots.wins(p=6)
- id: wins_below_1
  locator: §106, the list below the second table, number 1
  printed: "1"
  against: treize_lots.wins(p=1)
- id: wins_below_2
  locator: §106, the list below the second table, number 2
  printed: "1"
  against: treize_lots.wins(p=2)
- id: wins_below_3
  locator: §106, the list below the second table, number 3
  printed: "4"
  against: treize_lots.wins(p=3)
- id: wins_below_4
  locator: §106, the list below the second table, number 4
  printed: "15"
  against: treize_lots.wins(p=4)
- id: wins_below_5
  locator: §106, the list below the second table, number 5
  printed: "76"
  against: treize_lots.wins(p=5)
- id: derangements_1
  locator: §108, the list, number 1
  printed: "0"
  against: treize_lots.derangements(p=1)
- id: derangements_2
  locator: §108, the list, number 2
  printed: "1"
  against: treize_lots.derangements(p=2)
- id: derangements_3
  locator: §108, the list, number 3
  printed: "2"
  against: treize_lots.derangements(p=3)
- id: derangements_4
  locator: §108, the list, number 4
  printed: "9"
  against: treize_lots.derangements(p=4)
- id: derangements_5
  locator: §108, the list, number 5
  printed: "44"
  against: treize_lots.derangements(p=5)
- id: derangements_6
  locator: §108, the list, number 6
  printed: "265"
  against: treize_lots.derangements(p=6)
- id: orders_thirteen
  locator: §109, the number of orders
  printed: "6227020800"
  against: orders(13)
- id: advantage_orders
  locator: §111, last display, the first term above the line
  printed: "6227020800A"
  against: orders(13)
  unit: A
- id: advantage_derangements
  locator: §111, last display, the second term above the line
  printed: "2290792932A"
  against: treize_lots.derangements(p=13)
  unit: A
- id: advantage_denominator
  locator: §111, last display, below the line
  printed: "6227020800"
  against: orders(13)
- id: advantage_money
  locator: §111, last display, the sum of money
  printed: "61.6f 5d. 6439/720722"
  against: 10 × treize_lots.lot(p=13)
  read: {"61.6f": "6 l. 6 s."}
  reason: >-
    The l of livres has become the digit 1, and the long s of sols an f. A pistole is 10 livres, a livre
    20 sols and a sol 12 deniers.
- id: game_two
  locator: §112, the value of B
  printed: "1/3 a"
  against: treize_game.advantage(ranks=2, suits=1, call=1)
  unit: a
- id: game_three_orders
  locator: §113, the number of orders
  printed: "six"
  against: orders(3)
- id: game_three
  locator: §113, the value of B
  printed: "a + 16/57 a"
  against: treize_game.advantage(ranks=3, suits=1, call=1)
  unit: a
- id: game_three_x
  locator: §113, the value of x
  printed: "-3/19 a"
  against: treize_game.advantage(ranks=3, suits=1, call=3)
  unit: a
- id: game_three_y
  locator: §113, the value of y
  printed: "4/19 a"
  against: treize_game.advantage(ranks=3, suits=1, call=2)
  unit: a
- id: game_four
  locator: §114, the advantage
  printed: "130225/172279 a"
  against: treize_game.advantage(ranks=4, suits=1, call=1)
  unit: a
- id: jean_game_two
  locator: Jean Bernoulli's letter, on page 63, his value
  printed: "1/3 A"
  against: treize_game.advantage(ranks=2, suits=1, call=1)
  unit: A
- id: jean_game_two_quoted
  locator: Jean Bernoulli's letter, on page 63, the value that he corrects
  printed: "2/3 A"
  against: treize_game.advantage(ranks=2, suits=1, call=1)
  unit: A
  quoted: Jean Bernoulli cites it from the first edition in order to correct it.
- id: nicolas_no_letters
  locator: Nicolas Bernoulli's remark, last paragraph, the lot with no letters
  printed: "0"
  against: treize_lots.lot(p=0)
- id: nicolas_one_letter
  locator: Nicolas Bernoulli's remark, last paragraph, the lot with one letter
  printed: "1"
  against: treize_lots.lot(p=1)
- id: letter_advantage
  locator: Montmort's letter of 15 November 1710, the advantage with 52 cards
  printed: "69056823787189897/241347817621535625 A"
  against: treize_round.advantage(ranks=13, suits=4)
  unit: A
