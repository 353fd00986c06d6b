"""What card readers and the camera share in the window."""
