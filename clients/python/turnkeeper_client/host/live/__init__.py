"""Tables in memory: changing one safely, telling its viewers, and doing on time what the host must do."""
