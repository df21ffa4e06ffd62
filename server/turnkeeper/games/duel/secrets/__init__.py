"""What each viewer may know, and the worlds that fit it."""
