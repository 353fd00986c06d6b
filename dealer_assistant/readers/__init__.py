"""Tag and barcode readers."""
