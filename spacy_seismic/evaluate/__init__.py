"""Scoring records against answer keys, by the method of the MUC evaluations."""
