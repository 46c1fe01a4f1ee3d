"""The long trials that docs/trials.md describes. The suite runs a short, seeded version of each."""
