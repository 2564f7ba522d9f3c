"""Schools, stations, parks, complexes and 법정동 codes, and the import of these and of listings."""
