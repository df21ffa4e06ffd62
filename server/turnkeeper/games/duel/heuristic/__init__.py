"""How the bots judge a position of Duel. `turnkeeper.bots.training` fits the weights."""
