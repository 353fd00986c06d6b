"""A tournament: its structure, its clock and its places."""
