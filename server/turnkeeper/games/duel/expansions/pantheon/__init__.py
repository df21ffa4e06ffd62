"""The Pantheon expansion: mythology tokens, offerings, divinities and grand temples."""
