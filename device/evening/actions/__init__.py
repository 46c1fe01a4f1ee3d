"""Each thing that can be asked of the gadget, declared once for the console, the pod and the phone."""
