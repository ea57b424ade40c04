"""Handlers: each reads a command or a click, calls one use case, and answers."""
