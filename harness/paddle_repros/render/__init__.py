"""Data in, text out: the terminal, Markdown, JSON, JUnit and the site."""
