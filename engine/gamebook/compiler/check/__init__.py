"""The second pass: names, types, effects and flow. It reports mistakes, and emits nothing."""
