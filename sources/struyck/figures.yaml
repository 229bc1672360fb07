- id: example_three
  locator: First example, q = 3
  printed: 1/44
  against: pharaon.advantage(p=34, q=3)
- id: example_four
  locator: First example, q = 4
  printed: 21/682
  against: pharaon.advantage(p=34, q=4)
