"""What the games share in Discord: the host, its timers, the lobby and the commands."""
