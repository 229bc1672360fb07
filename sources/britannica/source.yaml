format: 2
name: Britannica
title: Backgammon and Gaming
year: 1810
citation: >-
  Encyclopaedia Britannica, fourth edition (1810), the articles Backgammon, pp. 306-307, and Gaming, pp. 373-375.
  In the public domain.
base: A
witnesses:
  - siglum: A
    description: Excerpts in Markdown, from jburnford/early_encyclopedia_britannica.
    date: 1810
    ocr: true
    copy_of: the print of 1810
  - siglum: B
    description: The same pages in HTML, by another OCR, from jburnford/Encyclopedia_Britannica_1771-1860.
    date: 1810
    ocr: true
    copy_of: the print of 1810
transcription: >-
  Model-labelled from the two OCR files, faults included. No page image was seen. The date is that of the print, and
  neither witness is known to be the later. Page numbers are B's. In the tables, "to" is written between the terms of
  odds where the witnesses have a dash or a space, leaders and reference marks are left out, and a heading in brackets
  is supplied. Fractions are written with a slash, and the radical as sqrt. The general formulas in a, b and n are
  left out, since both witnesses garble their bars and exponents.
outside_config: compute
tables:
  - id: points
    title: The points that each throw is worth, times its chances
    locator: Backgammon, p. 306, table of points
    rows: "{x} And {y} twice"
    row_labels: &doublets
      2 Aces: {x: 1, y: 1}
      2 Deuces: {x: 2, y: 2}
      2 Trois: {x: 3, y: 3}
      2 Fours: {x: 4, y: 4}
      2 Fives: {x: 5, y: 5}
      2 Sixes: {x: 6, y: 6}
    against: if(x = y, 4x, 2(x + y))
    witnesses: {A: a/points.csv, B: b/points.csv}
  - id: chances
    title: The chances of each throw, out of 36
    locator: Backgammon, p. 307, table of chances
    rows: "{x} And {y} twice"
    row_labels: *doublets
    against: if(x = y, 1, 2)
    witnesses: {A: a/chances.csv, B: b/chances.csv}
  - id: entering
    title: The odds on entering a man, by the number of open points
    locator: Backgammon, p. 307, table of entering
    rows: open
    row_labels: {1 point is: {open: 1}, 2 points: {open: 2}}
    column_labels: &forms
      for against: {form: exact}
      Or about: {form: about}
    against: 1 - (1 - open/6)^2
    odds: "on"
    witnesses: {A: a/entering.csv, B: b/entering.csv}
  - id: single_die
    title: The odds on hitting a blot within the reach of one die
    locator: Backgammon, p. 307, table for a single die
    rows: distance
    row_labels: {1 is: {distance: 1}}
    column_labels: *forms
    against: backgammon_shots.chance
    odds: "on"
    witnesses: {A: a/single_die.csv, B: b/single_die.csv}
  - id: double_dice
    title: The odds on hitting a blot that needs both dice
    locator: Backgammon, p. 307, table for double dice
    rows: distance
    row_labels: {7 is: {distance: 7}}
    column_labels: *forms
    against: backgammon_shots.chance
    odds: "on"
    witnesses: {A: a/double_dice.csv, B: b/double_dice.csv}
