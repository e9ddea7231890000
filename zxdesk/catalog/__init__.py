"""Loading, importing and selecting questions."""
