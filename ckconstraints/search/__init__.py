"""Judge one configuration, and search around it: repairs, completions and conflicts."""
