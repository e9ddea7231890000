"""The Leaderboard page, with the item analysis."""
