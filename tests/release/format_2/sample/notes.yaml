- id: sample/misses/p=5
  page_reads: 44
  transcribed: 45
- id: sample/odds/p=4@B
  withdrawn: This edition speaks of another game
