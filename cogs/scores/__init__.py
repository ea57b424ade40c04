"""Scores in Discord: leaderboards, debts, history, and care of the data."""
