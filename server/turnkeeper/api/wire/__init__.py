"""Messages as bytes and as JSON, whatever the game."""
