"""The daemon on simulated hardware, with the gadget in a browser."""
