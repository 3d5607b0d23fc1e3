"""Reads a spreadsheet that a pack extends, each time the pack is loaded."""
