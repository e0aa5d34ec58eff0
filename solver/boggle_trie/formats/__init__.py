"""Results as text, JSON, CSV and sheets to print."""
