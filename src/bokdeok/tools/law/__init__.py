"""Tools over the guide, the statutes and the decisions."""
