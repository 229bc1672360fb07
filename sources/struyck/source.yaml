format: 1
name: Struyck
title: Pharaon and Bassette
year: 1716
citation: >-
  Nicolas Struyck, Calculation of chances by means of algebra (1716), the thirteenth problem, pp. 104–107 of
  Vollgraff's edition. Translated by Richard J. Pulskamp, Xavier University, Cincinnati.
witness: >-
  Text extracted by machine from Pulskamp's translation. Neither his pages, Vollgraff's nor those of 1716 were
  consulted. The extraction has scrambled the first three displays. The text gives no rules for Bassette, so
  that formula is judged under those of docs/games/pharaon-bassette.md.
highlights:
  - {subject: Struyck's formula for Bassette, items: bassette, rank: 2}
transcription: >-
  Model-labelled. A bar over a group of terms, and the line of a fraction, are written as brackets; a bar over a
  single letter is left out.
dots_multiply: true

let:
  r: p - q
