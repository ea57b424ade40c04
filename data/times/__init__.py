"""Start times and time zones, as people type them in any of our languages."""
