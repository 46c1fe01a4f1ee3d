"""The rules of In the Darkness Find Them, from the Librarians & Leviathans blog."""
