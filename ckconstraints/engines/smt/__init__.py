"""The engine that hands a model to Z3."""
