"""Making a language package: starting its folder, checking it and fitting its filter."""
