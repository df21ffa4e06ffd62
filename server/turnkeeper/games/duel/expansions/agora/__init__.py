"""The Agora expansion: senators, the Senate, decrees and conspiracies."""
