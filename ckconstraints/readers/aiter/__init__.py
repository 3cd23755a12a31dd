"""aiter's candidate tables, kernel names, tuned lists and untuned lists, as models/formats/aiter.yaml describes them."""
