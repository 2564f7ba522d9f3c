"""Our own plain-Korean topic cards and terms, and the matcher that finds them."""
