"""Gamble Zebra's screens."""
