# The generator knows no image types, and would leave the portraits out.
content_type_overrides:
  image/png: application/octet-stream
  image/svg+xml: application/octet-stream
