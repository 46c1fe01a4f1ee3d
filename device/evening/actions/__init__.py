"""Each thing that can be asked of the gadget: its verb, its typed arguments and what it plays."""
