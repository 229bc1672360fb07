format: 1
name: Sanchis and Whalen
title: Trente et Quarante
year: 2006
citation: Gabriela R. Sanchis and Allison Whalen, "Trente Et Quarante", dated 15 August 2006.
witness: >-
  Text extracted by machine from the paper, whose pages were not consulted. The paper draws with replacement,
  so its figures are judged against decks = 0, even where a real shoe would fit them better.
highlights:
  - {subject: Sanchis and Whalen's four tables, items: [table_1, table_2, table_3, table_4], rank: 6}
transcription: >-
  Model-labelled; the tables were extracted by program. A summation sign is written sum(term, index, first,
  last), and a choice of cases if(condition, then, otherwise). The paper's "face cards" in T(n, k, l) are
  taken as all cards of value 10, as its definition has it, and are called tens here.

let:
  T(n, k, l): if(n < 1 or l < 1, 0, trente_counts.count)
  P(n): trente_totals.probability(decks=0, total=n)
  tie: trente_summary.tie(decks=0)
  rouge_wins: trente_bets.rouge(decks=0)
  noir_wins: trente_bets.noir(decks=0)

tables:
  - id: table_1
    title: T(n,0,l), the rows of l cards with no tens and total n
    locator: Table 1
    file: table_1.csv
    rows: T(n,{k},{l})
    columns: n
    against: trente_counts.count

  - id: table_2
    title: T(n,1,l), the rows of l cards with one ten and total n
    locator: Table 2
    file: table_2.csv
    rows: T(n,{k},{l})
    columns: n
    against: trente_counts.count

  - id: table_3
    title: T(n,2,l), the rows of l cards with two tens and total n
    locator: Table 3
    file: table_3.csv
    rows: T(n,{k},{l})
    columns: n
    against: trente_counts.count

  - id: table_4
    title: T(n,3,l), the rows of l cards with three tens and total n
    locator: Table 4
    file: table_4.csv
    rows: T(n,{k},{l})
    columns: n
    against: trente_counts.count

  - id: row_totals
    title: The chance of each row total
    locator: The table of P(n)
    file: row_totals.csv
    rows: P(n)
    row_labels: {P(n): {decks: 0}}
    columns: total
    against: trente_totals.probability
