- id: winner
  locator: §6
  printed: player 2 wins
  pattern: player {winner} wins
  statement: The second player wins the game to 21.
  means: gale_grid.winner(n=10, m=21) = winner
  shows: {The first draw is at: gale_first_draws.m(n=10)}
- {id: even, locator: §7, statement: The banker gains., means: pharaon.advantage(q=2) > 0, for: {p: 2..12}, when: "mod(p, 2) = 0"}
- {id: luck, locator: §8, statement: Luck evens out., unchecked: It is no exact statement.}
