"""What the emulator's page and the Keeper's page both stand on."""
