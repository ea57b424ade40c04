"""The rows of a score sheet, for games played with real cards."""
