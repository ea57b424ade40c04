"""Score sheets for games played with real cards, their guests, and imports of old scores."""
