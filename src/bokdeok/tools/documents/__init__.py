"""Tools that read, review and draft documents."""
