"""The third pass: what the checker resolved, to instructions and an Outline. It reports nothing."""
