"""Reads the TOML that users write into typed values, or says where it is wrong and how to mend it."""
