- id: series_g
  name: G
  locator: §9
  parts: [{printed: 1/1 + 1/(1.2) + 1/(1.2.3) + 1/25 + &c., term: 1/k!}]
  sums: [{id: sum_g, locator: §9, printed: e - 1, statement: Its sum.}]
