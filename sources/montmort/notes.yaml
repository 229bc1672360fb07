- id: montmort/series_c_sum
  note: >-
    Montmort groups terms under a bar elsewhere, and the witness lacks one that is needed in §109 too. A bar is
    the likelier reading here, since it makes his statement true. Only the edition of 1713 can settle it.
- id: montmort/footnote_c
  note: >-
    The footnote is the translator's, so this fault is not Montmort's. Its charge against him stands only if the
    bar is really absent, and its value is wrong even then.
- id: montmort/advantage_money/p=13
  note: The fraction printed just before it gives the right sum, so the slip lies in this denominator alone.
- id: montmort/exponential_both_signs
  note: The next display, for the decreasing ordinate, has the right signs, and the argument uses only that one.
- id: montmort/nicolas_lot_up_to_rank
  note: >-
    The four terms that are written out are right, and up to m = 4 only they are used. The fault is in the last
    term alone, which is m times too large. The display before has the same denominator, where it is right.
