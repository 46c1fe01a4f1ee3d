"""The table as the players, the Keeper and the candles may each know it."""
