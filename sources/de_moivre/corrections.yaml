- id: erratum_multiplier
  locator: Errata, for p. 231, line 15
  corrects: white_multiplier
  reads: '495'
- id: erratum_first_term
  locator: Errata, for p. 231, line 16
  corrects: white_1
  reads: '165'
- id: erratum_first_term_again
  locator: Errata, for p. 231, line 17
  corrects: white_1_again
  reads: '165'
