"""The simulator. It sits beneath gpiozero and luma, so the drivers above it are the Pi's own."""
