"""Models: parameters, tables, derived values and rules, loaded from YAML."""
