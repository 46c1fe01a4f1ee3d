"""The Keeper's page, for a phone."""
