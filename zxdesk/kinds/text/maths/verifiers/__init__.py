"""Named verifiers, for questions with many valid answers. A question file gives only their parameters."""
