"""The expansions, and the variants that their mixes make."""
