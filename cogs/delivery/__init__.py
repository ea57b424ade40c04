"""Keeping the messages of each table current."""
