"""The Keeper's menu: every rule that has no key of its own."""
