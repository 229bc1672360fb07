# The numbers in the running text, in the order of the page.
- id: chance_of_low_card
  locator: Introduction, the chance of a value from 1 to 9
  printed: 1/13
  against: trente_totals.probability(decks=0, total=1)
- id: chance_of_ten
  locator: Introduction, the chance of a value of 10
  printed: 4/13
  against: P(10) - sum(P(n) × P(1), n, 1, 9)
- id: example
  locator: Introduction, the example T(13, 1, 3)
  printed: "6"
  against: trente_counts.count(n=13, k=1, l=3)
- id: example_in_words
  locator: Introduction, the example T(13, 1, 3), in words
  printed: six
  against: trente_counts.count(n=13, k=1, l=3)
- id: tie
  locator: Last section, the display for P(tie)
  printed: "0.1097475"
  against: trente_summary.tie(decks=0)
  worked_from: sum(P(n)^2, n, 31, 40)
- id: tie_again
  locator: Last section, the display for P(Rouge wins), the value put for P(tie)
  printed: "0.109744"
  against: trente_summary.tie(decks=0)
  worked_from: sum(P(n)^2, n, 31, 40)
- id: rouge_wins
  locator: Last section, the display for P(Rouge wins), the result
  printed: "0.445128"
  against: trente_summary.win(decks=0)
  worked_from: (1 - tie)/2
- id: expectation
  locator: Last section, the display for E
  printed: "-.01095"
  against: -trente_summary.edge(decks=0)
  worked_from: -P(31)^2/2
- id: loss_in_cents
  locator: Last section, the loss in cents on a dollar
  printed: "1.1"
  against: 100 × trente_summary.edge(decks=0)
