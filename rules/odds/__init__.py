"""The odds of each kind of roll. Every outcome is counted, and nothing is sampled."""
