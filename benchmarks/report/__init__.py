"""The reports of runs as text, JSON, CSV and charts, and their comparison with earlier runs."""
