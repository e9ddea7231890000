"""The report as a document, built once for HTML, PDF and Markdown from what the window shows."""
