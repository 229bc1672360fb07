- id: bernoulli/three_expects_c
  note: The gain in the next line is right. Probably a slip of the OCR.
