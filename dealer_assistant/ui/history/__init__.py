"""Looking back at hands."""
