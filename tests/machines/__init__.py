"""The Python machine and the JavaScript one must never disagree."""
