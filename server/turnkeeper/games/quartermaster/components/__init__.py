"""The map, the countries and the cards, with their permanent numbers."""
