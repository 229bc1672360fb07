- id: sanchis_whalen/expectation/decks=0
  note: >-
    The figure happens to be right for a real shoe of six decks. The paper works with replacement throughout, and
    its own P(31) gives -.01096.
