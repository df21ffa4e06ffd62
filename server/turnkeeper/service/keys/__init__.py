"""The files of seal keys and API keys."""
