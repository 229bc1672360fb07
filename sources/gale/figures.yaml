# The list of first draws. Each figure is the m of a pair (n, m).
- id: first_draw_2
  locator: Section 3.2, the list of first draws, the pair for n = 2
  printed: "3"
  against: gale_first_draws.m(n=2)
- id: first_draw_3
  locator: Section 3.2, the list of first draws, the pair for n = 3
  printed: "4"
  against: gale_first_draws.m(n=3)
- id: first_draw_4
  locator: Section 3.2, the list of first draws, the pair for n = 4
  printed: "6"
  against: gale_first_draws.m(n=4)
- id: first_draw_5
  locator: Section 3.2, the list of first draws, the pair for n = 5
  printed: "9"
  against: gale_first_draws.m(n=5)
- id: first_draw_6
  locator: Section 3.2, the list of first draws, the pair for n = 6
  printed: "12"
  against: gale_first_draws.m(n=6)
- id: first_draw_7
  locator: Section 3.2, the list of first draws, the pair for n = 7
  printed: "15"
  against: gale_first_draws.m(n=7)
- id: first_draw_8
  locator: Section 3.2, the list of first draws, the pair for n = 8
  printed: "19"
  against: gale_first_draws.m(n=8)
- id: first_draw_9
  locator: Section 3.2, the list of first draws, the pair for n = 9
  printed: "24"
  against: gale_first_draws.m(n=9)
- id: first_draw_10
  locator: Section 3.2, the list of first draws, the pair for n = 10
  printed: "28"
  against: gale_first_draws.m(n=10)
