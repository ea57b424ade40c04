"""Pictures of hands and tables: frozen, hashable descriptions whose `draw()` gives a PNG."""
