- id: duration_rule
  locator: Theorem 3
  statement: >-
    Among n + 1 players, the chance that the pool is won at a given game after the nth is half that for
    the game before, a quarter of that for the one before it, and so on for n - 1 terms.
  means: ends(n, g) = sum(ends(n, g - i)/2^i, i, 1, n - 1)
  for: {n: 2..5, g: n + 1..n + 6}
