- id: gale/first_draw_10/n=10
  note: Table A, from which the list is said to come, has a win at (10, 28) and its first draw at (10, 29).
- id: gale/table_a/n=15,m=61
  note: The conjecture of section 3.2 also puts the first draw with 15 cards at 61.
- id: gale/diagonal_7
  note: The report knows of the exception (8, 15), and narrows the range in the note below the table.
- id: gale/table_k7/row=6.1,turn=4
  note: The entry holds from n = 11 as printed. With the bound X<n-3 it would hold for every n > 8 that was tried.
