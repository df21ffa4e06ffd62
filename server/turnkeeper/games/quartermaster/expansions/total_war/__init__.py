"""The Total War expansion. The rules for its Air Forces are in `rules`, because battles and removals call them."""
