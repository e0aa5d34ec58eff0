"""Programs that make parts of the product. They run in a clone, and are not installed."""
