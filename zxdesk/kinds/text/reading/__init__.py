"""The reader of final answers, shared by the graders. It is never told the expected answer.

`plain` strips markup, `statements` cuts the text up, a grader's parser finds the values that each
statement mentions, `selection` picks the one that it asserts, `claims` ranks that, and `standing`
follows the claims to the last one that holds. `reader` joins these; their wording is in `cues`.
"""
