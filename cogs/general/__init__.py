"""The commands that belong to neither game."""
