"""One hand of poker, as pure code."""
