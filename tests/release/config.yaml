format: 1

# The range of each dataset. A key takes a number (13), a range (2..13), or a list of these
# ([0, 1, 6..8]); every combination is computed. A list of blocks computes each block.
# docs/datasets.md gives the meaning and the limit of every key.
datasets:
  # Treize with p different cards, named once through.
  treize_lots: {p: 0..52}
  treize_first_match: {p: 1..52}
  rencontres: {p: 0..52}
  # Montmort's series, summed to this many terms of each part.
  treize_series: {terms: 1..30}
  # Treize with suits: one round, the matches in a whole deck, and the continued game.
  treize_round: {ranks: 1..13, suits: 1..4}
  deck_matches: {ranks: 1..13, suits: 1..4}
  treize_game:
    - {ranks: 2..13, suits: 1}
    - {ranks: 13, suits: 4}
  # The continued game, for each order of a small deck of one suit.
  treize_deals: {ranks: 2..4}

  # p cards are left: an even number at Pharaon, an odd one at Bassette.
  pharaon: {p: 2..52}
  bassette: {p: 3..51}
  pharaon_doublets: {p: 2..52}

  # Trente et Quarante. decks: 0 draws with replacement.
  trente_counts: {n: 1..40}
  trente_totals: {decks: [0, 1, 6, 8]}
  trente_joint: {decks: [0, 1, 6, 8]}
  trente_summary: {decks: [0, 1, 6, 8]}
  trente_bets: {decks: [0, 1, 6, 8]}

  # Le Her. The first two are the 52-card game, whole. suits: 0 draws with replacement.
  le_her_chances: {}
  le_her_payoffs: {}
  le_her_solutions: {ranks: 3..20, suits: [0, 1, 2, 4, 8]}

  # Gale's game with cards 1..n and target m. docs/clusters.md gives the cost of a larger n.
  gale_grid: {n: 1..24}
  gale_first_draws: {n: 1..32}
  gale_diagonals: {k: 1..50}
  # Every cell searched on its own, with no appeal to the theorem that a draw stays a draw.
  gale_direct: {n: 1..18}
  # The target must be hit exactly: going over loses (bust), or only ends one's hopes (play_on).
  gale_exact: {rule: [bust, play_on], n: 1..12}
  gale_strategies:
    - {n: 10, m: 21}
    - {n: 7, m: 14}
    - {n: 8, m: [15, 17]}
    - {n: 6, m: 11}

# Gale's game far past the default run (docs/clusters.md).
gale:
  # The ranges of results/extended/. Each is made only on request: snakemake extend_gale_grid, and so on.
  long_runs:
    gale_grid: {n: 1..30}
    gale_first_draws: {n: 1..40}
    gale_diagonals: {k: 1..100}
  # A slow column of the grid is split into jobs of this many targets. Each costs as much as 9 more.
  targets_per_job: 80

# Folders whose subfolders are audited beside the five bundled texts (docs/sources.md).
source_folders: [sources]
# Sources to leave out, by name.
skip_sources: []
# What to do about an editor's note whose finding no longer exists: warn or fail.
stale_notes: warn
