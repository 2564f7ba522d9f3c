"""An invented city, so that every market feature can be tried with no data of one's own."""

# Its row in `revisions` marks a database as the demo's.
DATASET = "demo"
