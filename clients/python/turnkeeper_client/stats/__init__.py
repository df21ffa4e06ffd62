"""Statistics of many match records."""
