"""Every evening's steps, kept on disk."""
