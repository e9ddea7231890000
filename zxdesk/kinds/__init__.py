"""One package for each kind of question, with its schema and its ask, observe and grade."""
