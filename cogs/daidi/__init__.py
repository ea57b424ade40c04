"""Dai Di in Discord."""
