"""What any reader of text needs."""
