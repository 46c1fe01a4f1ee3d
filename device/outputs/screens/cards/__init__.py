"""The screens that players may see, one class each. They are drawn from the public view alone."""
