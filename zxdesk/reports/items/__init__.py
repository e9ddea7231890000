"""What the user's runs say about the questions themselves."""
