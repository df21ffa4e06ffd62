"""What comes in the boxes. A component's number is its index in its table, and is permanent: only append."""
