"""Reading the code in a reply. Pure, and blind to the tests: what would pass plays no part."""
