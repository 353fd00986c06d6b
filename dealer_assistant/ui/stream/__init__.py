"""The window's side of the overlay and the table display."""
