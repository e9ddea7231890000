"""Mathematical values: finding them in text, parsing them and comparing them."""
