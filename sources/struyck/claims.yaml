- id: doublets_alone
  locator: The paragraph after the first example
  statement: The banker's whole advantage at Pharaon is half the stake on each pair of two of the punter's cards.
  reason: The two smallest values of q are special cases in the text.
  means: pharaon.advantage = 1/2 × sum(pharaon_doublets.count, pair, 1, p/2)/p!
  for: {p: 4..52 by 2, q: 3..p}

- id: more_terms
  locator: The paragraph after Nicolas Bernoulli's series
  statement: Struyck's sum has more terms than Bernoulli's series.
  unchecked: It is said of no stated p and q. It is so early in a deal, and not when few cards are left.

- id: other_authors
  locator: The remarks on the "Analyse" and the eighth problem
  statement: How these formulas compare with Montmort's, and with Struyck's own eighth problem.
  unchecked: Those passages are not in the witness.
