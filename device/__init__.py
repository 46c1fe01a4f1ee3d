"""The gadget: rules joined to hardware. Only `rushlight.device.testing` is public."""
