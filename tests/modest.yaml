# Small ranges that cover all that the texts print and the docs' examples read.
datasets:
  treize_round: {ranks: [1..4, 13], suits: [1, 4]}
  deck_matches: {ranks: 1..4, suits: 1..2}
  treize_game: [{ranks: 2..4, suits: 1}, {ranks: 13, suits: 4}]
  trente_totals: {decks: [0, 6]}
  trente_joint: {decks: 0}
  trente_summary: {decks: 0}
  trente_bets: {decks: [0, 6]}
  le_her_solutions: {ranks: [3, 13], suits: 4}
  gale_grid: {n: 1..18}
  gale_first_draws: {n: 1..20}
  gale_diagonals: {k: 1..25}
  gale_direct: {n: 1..10}
  gale_exact: {rule: [bust, play_on], n: 1..6}
# The workflow's tests need no more texts than the rest. tests/audit has these.
skip_sources: [arbuthnot, bernoulli, britannica, de_moivre, foster, laplace, proctor]
stale_notes: fail
