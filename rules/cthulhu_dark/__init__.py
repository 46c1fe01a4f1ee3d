"""The rules of Cthulhu Dark, by Graham Walmsley."""
