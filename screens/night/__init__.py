"""A card night's screens."""
