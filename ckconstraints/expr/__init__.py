"""Parse, type-check, fold and print expressions."""
