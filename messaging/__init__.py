"""Talking to Discord: answers, the transport, pacing, the plan and the sender. It knows no game."""
