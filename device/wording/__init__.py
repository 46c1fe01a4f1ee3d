"""Events and values in words, for whatever shows them."""
