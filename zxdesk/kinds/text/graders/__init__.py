"""One module for each grader. To add one, subclass `Grader` and name it in `any_grader.TYPES`."""
