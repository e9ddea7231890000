"""Running code that nobody trusts, apart from the machine that runs ZxDesk."""
