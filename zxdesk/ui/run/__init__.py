"""The page of one batch of runs: live grid, evidence and result."""
