"""The save format, and the store that both readers share."""
