"""Films the emulated gadget as a GIF."""
