"""Pictures of a `PageMap`: what to draw, the formats to draw it in, and shading by a report."""
