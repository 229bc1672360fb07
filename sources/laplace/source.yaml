format: 1
name: Laplace
title: A Philosophical Essay on Probabilities
year: 1902
citation: >-
  Pierre Simon, Marquis de Laplace, A Philosophical Essay on Probabilities, translated from the sixth
  French edition by F. W. Truscott and F. L. Emory (1902).
witness: >-
  Project Gutenberg's plain text 58881, by Turgut Dincer, Chris Pinfield and the Online Distributed Proofreading
  Team. No page image was seen, and no French edition, so a fault may be the author's, the translators',
  the printer's or the transcribers'. It has no page numbers, and takes in the book's own errata, none
  of which touches a number.
highlights:
  - {subject: Laplace's throws to lose 100 counters, items: duration_loss, rank: 3}
transcription: >-
  Model-labelled. Each printed string was found in its paragraph by program. The odds on astronomical
  measurements are left out, since the Essay does not give their data. A tribunal's error follows Laplace's
  supposition that a judge is right with one unknown chance, anywhere from 1/2 to 1 alike.
outside_config: compute

let:
  pool_ends(n): trials.chance(a=1, b=1, trials=n - 2, successes=0)/2
  all_90(i): sum((-1)^k × binomial(90, k) × binomial(90 - k, 5)^i, k, 0, 85)/binomial(90, 5)^i
  ruined(games): duration_of_play.ended(mine=100, theirs=0)
  weighed(one, other): one/(one + other)
  error(ayes, noes): trials.at_least(trials=ayes + noes + 1, successes=ayes + 1)
  whites(w): (w/4)/(1/4 + 2/4 + 3/4)
