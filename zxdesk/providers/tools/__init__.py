"""Tool calls: as servers send them, as models write them in text, and as they are sent back."""
