"""The page on which a person marks examples, while a model learns from them."""
