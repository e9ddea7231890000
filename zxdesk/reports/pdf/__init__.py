"""A document as PDF: its parts are cut into strips, and the strips are dealt onto pages."""
