# `printed` is the page's. Each `term` is the editor's reading of the law of the terms, for k = 1, 2, ...
- id: series_c
  name: C
  locator: §105, series C
  parts:
    - printed: >-
        1/(1.2) + 4/(1.2.3) + 9/(1.2.3.4) + 16/(1.2.3.4.5) + 25/(1.2.3.4.5.6) + 36/(1.2.3.4.5.6.7) + &c.
      term: k^2/(k + 1)!
    - printed: >-
        - 2 × 1/2 + 1/(1.2.3.4) + 1/(1.2.3.4.5.6) + 1/(1.2.3.4.5.6.7.8) + 1/(1.2.3.4.5.6.7.8.9.10) + &c.
      term: 1/(2k)!
  readings:
    - name: as_transcribed
      reason: The factor -2 multiplies 1/2 alone, as it stands in the witness.
      factor_covers: first term
      phrase: as transcribed
    - name: bracketed
      reason: The factor -2 multiplies the whole second part, under a bar that the witness lacks.
      factor_covers: whole part
      phrase: if its factor 2 covers the whole second part
  sums:
    - id: series_c_sum
      locator: §105, series C
      printed: C = B
      statement: Series C has the same sum as series B, the limit of Pierre's lot.
    - id: footnote_c
      locator: §105, the translator's footnote 5, on series C
      by: the translator
      printed: 1 + 1/e
      statement: Montmort erred, and series C has this sum.

- id: series_b
  name: B
  locator: §105, series B
  parts:
    - printed: 1/1 - 1/(1.2) + 1/(1.2.3) - 1/(1.2.3.4) + 1/(1.2.3.4.5) - 1/(1.2.3.4.5.6) + &c.
      term: -(-1)^k/k!
  sums:
    - id: footnote_b
      locator: §105, the translator's footnote 5, on series B
      by: the translator
      printed: 1 - 1/e
      statement: Series B has this sum.

- id: series_d
  name: D
  locator: §105, series D
  parts:
    - printed: >-
        1/2 + 3/(1.2.3.4) + 5/(1.2.3.4.5.6) + 7/(1.2.3.4.5.6.7.8) + 9/(1.2.3.4.5.6.7.8.9.10) + &c.
      term: (2k - 1)/(2k)!
  sums:
    - id: series_d_sum
      locator: §105, series D
      printed: D = B
      statement: Series D has the same sum as series B.
    - id: footnote_d
      locator: §105, the translator's footnote 5, on series D
      by: the translator
      printed: 1 - 1/e
      statement: Series D has this sum.

- id: series_f
  name: F
  locator: §105, series F
  parts:
    - printed: >-
        1/(1.2) + 1/(1.2.3) + 1/(1.2.3.4) + 1/(1.2.3.4.5) + 1/(1.2.3.4.5.6) + 1/(1.2.3.4.5.6.7) + &c.
      term: 1/(k + 1)!
    - printed: >-
        - 1/(3.4) - 1/(3.4.5.6) - 1/(3.4.5.6.7.8) - 1/(3.4.5.6.7.8.9.10) - 1/(3.4.5.6.7.8.9.10.11.12) - &c.
      term: -2/(2k + 2)!
  sums:
    - id: series_f_sum
      locator: §105, series F
      printed: F = B
      statement: Series F has the same sum as series B.
    - id: footnote_f
      locator: §105, the translator's footnote 5, on series F
      by: the translator
      printed: 1 - 1/e
      statement: Series F has this sum.
