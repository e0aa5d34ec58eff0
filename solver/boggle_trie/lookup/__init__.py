"""Looking up one word, with no dictionary."""
