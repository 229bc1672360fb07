- id: ninth_power
  locator: Gaming, p. 373, the ninth power
  statement: The expansion of (a + b)^9.
  for: {a: 1..10, b: 1..10}
  against: (a + b)^9
  witnesses:
    A:
      printed: a^9 + 9a^8b + 36a^7b^2 + 84a^6b^3 + 126a^5b^4 + 126a^4b^5 + 84a^3b^6 + 36a^2b^7 + 6ab^8 + b^9
      repair:
        reason: The coefficients are symmetrical.
        read: {6ab^8: 9ab^8}
    B: a^9 + 9a^8b + 36a^7b^2 + 84a^6b^3 + 126a^5b^4 + 126a^4b^5 + 84a^3b^6 + 36a^2b^7 + 9ab^8 + b^9
- id: cube
  locator: Gaming, p. 374, giving 2 in 3, the cube in the last equation
  statement: Twice the cube of the odds is set equal to the cube of the odds plus one, which is written out.
  for: {z: 1..10}
  let: {x: z}
  against: (z + 1)^3
  witnesses:
    A:
      printed: z^3 + 3z^2 - 3z + 1
      repair:
        reason: Every term of the cube is positive.
        read: {"- 3z": "+ 3z"}
    B: x^3+3x^2+3x+1
- id: handicap
  locator: Gaming, p. 374, giving 2 in 3, the answer
  statement: The odds at one throw for a player who has an even chance of winning three throws running.
  against: 1/(cbrt(2) - 1)
  readings:
    - name: as a square root
      reason: Neither witness has an index on the radical.
    - name: as a cube root
      reason: The equation before it is a cubic, and any OCR may lose so small an index.
      read: {sqrt: cbrt}
  witnesses: {A: 1/(sqrt(2) - 1), B: 1/(sqrt(2) - 1)}
