"""The browser reader."""
