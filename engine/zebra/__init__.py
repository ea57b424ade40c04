"""Gamble Zebra, a game by SHUNROID."""
