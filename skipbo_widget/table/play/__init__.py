"""Play: a game, with its seats and the coach. It changes its document."""
