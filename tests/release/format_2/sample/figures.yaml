- id: odds
  locator: §2
  against: treize_lots.lot(p=4)
  witnesses: {M: five to three, A: 5 to 3, B: 5 to 4}
