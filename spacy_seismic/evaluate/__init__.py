"""Scoring records against answer keys, by the method of the MUC evaluations.

The pipeline's components import `tally` and `marks`, so nothing heavy is imported here.
"""
