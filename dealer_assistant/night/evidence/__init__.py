"""A reading is evidence: it has to settle, and then to fit the hand. Readers and the camera both come through here."""
