"""One prompt, one reply, graded by rules."""
