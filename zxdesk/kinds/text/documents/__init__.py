"""JSON and other documents in a reply: finding, parsing and checking them."""
