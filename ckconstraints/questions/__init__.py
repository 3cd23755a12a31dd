"""One question a file: explain, enumerate, prove and the rest."""
