"""/score: games played with real cards."""
