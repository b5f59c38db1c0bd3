"""A game in progress: its timeline, its slots, and the inspector that tools use."""
