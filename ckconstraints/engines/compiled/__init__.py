"""The engine that turns a model into Python functions."""
