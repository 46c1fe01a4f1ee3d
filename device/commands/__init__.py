"""One module for each subcommand. Each imports what it needs only when it runs: a Pi Zero is slow at that."""
