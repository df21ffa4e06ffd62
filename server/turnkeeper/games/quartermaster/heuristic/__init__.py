"""How the bots judge a position of Quartermaster General. `turnkeeper.bots.training` fits the weights."""
