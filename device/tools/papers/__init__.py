"""The papers for building a gadget, drawn from the config that it will run on."""
