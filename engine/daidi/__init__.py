"""Dai Di (Big Two)."""
