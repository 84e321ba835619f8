"""One sourced row per earthquake from French, English and Spanish news."""
