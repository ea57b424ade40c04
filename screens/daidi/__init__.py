"""Dai Di's screens."""
