"""What a call takes: fields, the shapes made of them, and endpoints."""
