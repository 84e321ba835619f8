"""Steps of the training workflow."""
