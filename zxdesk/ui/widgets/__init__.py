"""Building blocks that every page uses. All of them show text as text, never as markup."""
