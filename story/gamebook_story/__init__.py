"""The bundled books, the rule kits and the starter book."""
