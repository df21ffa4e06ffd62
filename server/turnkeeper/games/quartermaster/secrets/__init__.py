"""Who knows what: views, what the table remembers, samples and observations."""
