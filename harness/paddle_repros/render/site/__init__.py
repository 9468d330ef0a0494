"""The static site, and its Markdown summary."""
