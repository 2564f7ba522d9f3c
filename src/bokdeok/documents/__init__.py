"""Reading, reviewing, drafting and rendering documents."""
