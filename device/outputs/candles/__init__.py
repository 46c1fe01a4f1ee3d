"""The candles: the only way in which dread reaches the players."""
