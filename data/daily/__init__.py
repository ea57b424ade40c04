"""What is stored of the daily deal."""
