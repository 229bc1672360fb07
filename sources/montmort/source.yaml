format: 1
name: Montmort
title: Treize
year: 1713
citation: >-
  Pierre Rémond de Montmort, Essay d'analyse sur les jeux de hazard, 2nd edition (1713), pp. 130–143, with
  extracts from the letters of Jean and Nicolas Bernoulli and of Montmort (pp. 290, 301–302 and 304).
  Translated by Richard J. Pulskamp as "Diverse problems concerning the game of Treize", Xavier University,
  Cincinnati, 30 September 2010.
witness: >-
  Text extracted by machine from Pulskamp's translation. Neither his pages nor the edition of 1713 were
  consulted, so a fault may be the author's, the printer's, the translator's or the extraction's. It spells
  the author's name "Renard". It breaks off in the last letter, and lacks the triangle and the exercise that
  footnotes 4 and 7 refer to.
highlights:
  - {subject: Montmort's advantage with 52 cards, items: letter_advantage, rank: 4}
transcription: >-
  Model-labelled; the tables were extracted by program. A bar over a group of terms, and the line of a
  fraction, are written as brackets. The page gives its tables no headings: those here are the editor's.
  That two series are equal is said there in words, and written here as an equation, such as C = B.
dots_multiply: true

let:
  A: "1"
  a: "1"
  lot(p): treize_lots.lot
  orders(p): treize_lots.wins + treize_lots.derangements
  first(p, place): treize_first_match.count
  game(ranks, call): treize_game.advantage(suits=1)

tables:
  - id: lots
    title: Pierre's lot with p cards
    locator: §104, table
    file: lots.csv
    keys: p
    column_labels: {S: {}, second form: {}}
    against: treize_lots.lot
    unit: A

  - id: first_match
    title: The ways to win with each card, the last card at the left, and their total
    locator: §106, first table
    file: first_match.csv
    rows: p
    columns: from_left
    against: treize_first_match.count(place=p + 1 - from_left)
    column_labels:
      total: {against: treize_lots.wins}

  - id: wins
    title: The ways to win, each worked from the last
    locator: §106, second table
    file: wins.csv
    rows: p
    column_labels:
      last result: {against: treize_lots.wins(p=p - 1)}
      times: {against: orders(p) / orders(p - 1)}
      then: {against: treize_lots.wins - p × treize_lots.wins(p=p - 1)}
      equals: {against: treize_lots.wins}

  - id: thirteen_cards
    title: The orders of thirteen cards, by how many are in their places
    locator: §109, table
    file: thirteen_cards.csv
    rows: matches
    where: {p: 13}
    against: rencontres.count
    row_labels:
      all: {matches: 13}
      twelve: {matches: 12}
      eleven: {matches: 11}
      ten: {matches: 10}
      nine: {matches: 9}
      eight: {matches: 8}
      seven: {matches: 7}
      six: {matches: 6}
      five: {matches: 5}
      four: {matches: 4}
      three: {matches: 3}
      two: {matches: 2}
      one: {matches: 1}
      one at least: {against: treize_lots.wins}

  - id: deals_first
    title: Pierre's advantage from each order of three cards, when he starts by naming one
    locator: §113, first table
    file: deals_first.csv
    keys: order
    cells: formulas
    against: treize_deals.advantage(ranks=3, call=1)
    row_labels: &orders
      abc: {order: 123}
      acb: {order: 132}
      bac: {order: 213}
      bca: {order: 231}
      cab: {order: 312}
      cba: {order: 321}
    let: &advantages
      B: game(3, 1)
      x: game(3, 3)
      y: game(3, 2)

  - id: deals_second
    title: Pierre's advantage from each order of three cards, when he starts by naming three
    locator: §113, second table
    file: deals_second.csv
    keys: order
    cells: formulas
    against: treize_deals.advantage(ranks=3, call=3)
    row_labels: *orders
    let: *advantages

  - id: deals_third
    title: Pierre's advantage from each order of three cards, when he starts by naming two
    locator: §113, third table
    file: deals_third.csv
    keys: order
    cells: formulas
    against: treize_deals.advantage(ranks=3, call=2)
    row_labels: *orders
    let: *advantages
