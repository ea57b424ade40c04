"""The screens of someone who looks for strangers to play."""
