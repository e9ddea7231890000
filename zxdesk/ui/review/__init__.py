"""The review queue, and the dialogs in which a person decides or calls the judge."""
