format: 1
name: Report on Gale's game
title: Vingt-et-un
citation: >-
  A project report on Gale's Vingt-et-un, which names no authors and has no date. Its programs are by
  Wong Li Jie. It takes the game from Richard K. Guy's list of unsolved problems in Games of No Chance (1996).
witness: >-
  Text extracted by machine from the report, whose pages were not consulted. The extraction has lost the
  shading of Table A, and the heights of the entries within the cells of the strategy tables.
highlights:
  - {subject: The tables of winners at Gale's game, items: [table_a, table_b], rank: 1}
transcription: Model-labelled; Tables A and B and the listings were extracted by program.

let:
  winner(n, m): gale_grid.winner
  first_draw(n): gale_first_draws.m

tables:
  - id: table_a
    title: Who wins with cards 1..n (columns) and target m (rows); 0 is a draw
    locator: Section 8.2, Table A
    file: table_a.csv
    rows: m
    columns: n
    against: gale_grid.winner
    blanks:
      printed: black boxes
      statement: The cells without a figure are draws.
      means: gale_grid.winner = 0

  - id: table_b
    title: A winning first card with cards 1..n (columns) and target m (rows); * where player 2 wins
    locator: Section 8.3, Table B
    file: table_b.csv
    rows: m
    columns: n
    against: gale_grid.openings
    listed: {winner: 1}
    symbols:
      "*": {winner: 2}
      "0": {winner: 0}
    blanks:
      printed: a zero
      statement: The cells without a figure are draws. The caption promises a zero there; the witness has none.
      means: gale_grid.winner = 0
