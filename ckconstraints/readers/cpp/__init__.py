"""The C++ instance lists of classic CK."""
