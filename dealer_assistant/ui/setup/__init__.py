"""Setting up a night."""
