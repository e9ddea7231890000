"""What is put to a judge, and what its rulings are worth. All of it is pure; the engine does the asking."""
