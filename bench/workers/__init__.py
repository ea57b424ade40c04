"""Workers behind nginx, on PostgreSQL."""
