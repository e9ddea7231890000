"""One module for each grader. To add one, subclass `Grader` and name it in `task.AnyGrader`."""
