"""What the games share in Discord: opening tables, seats, moves, the lobby and the commands."""
