"""Build the gazetteer from GeoNames, Natural Earth and assets/places."""
