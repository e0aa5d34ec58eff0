"""Making boards: rolling them, surveying what dice give, and searching for the best."""
