"""Card readers in the window."""
