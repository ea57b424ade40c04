"""Gamble Zebra in Discord."""
