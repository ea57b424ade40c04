"""/daidi daily."""
