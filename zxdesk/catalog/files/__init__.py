"""Users' own files of questions and of saved answers."""
