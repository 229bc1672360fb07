- id: bernoulli/three_step_c
  note: >-
    The results that follow are worked with 6/7. It is a small fraction within a larger one, and the slip
    is probably the OCR's.
- id: bernoulli/three_expects_c
  note: The gain in the next line is right. Probably a slip of the OCR.
- id: bernoulli/four_step_c/players=4,player=3
  note: >-
    The results that follow are worked with 216/149. It is a small fraction within a larger one, and the
    slip is probably the OCR's.
- id: bernoulli/four_step_d/players=4,player=4
  note: >-
    The next step, 3456/149, is worked with 192/149. It is a small fraction within a larger one, and the
    slip is probably the OCR's.
- id: bernoulli/four_step_c_again/players=4,player=3
  note: >-
    The results that follow are worked with 216/149. It is a small fraction within a larger one, and the
    slip is probably the OCR's.
- id: bernoulli/four_step_sum/players=4,player=1
  note: >-
    The next step halves it to 2700/149, which is right. It is a small fraction within a larger one, and
    the slip is probably the OCR's.
