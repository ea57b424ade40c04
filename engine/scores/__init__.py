"""The arithmetic of keeping score: ratings, debts and periods."""
