"""The real bot process, killed again and again, against a Discord that keeps failing."""
