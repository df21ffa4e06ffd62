"""Each expansion's state and rules. They reach the base rules through the hooks of `Expansion`."""
