"""The contract that every call keeps."""
