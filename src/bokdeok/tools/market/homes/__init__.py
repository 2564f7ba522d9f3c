"""Tools over listings, surroundings, the building register and lenders' products."""
