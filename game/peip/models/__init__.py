"""Language and vision models as players. docs/models.md describes them."""
