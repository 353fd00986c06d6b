"""The camera in the window."""
