"""What both games' rules are written with: refusals, rulings, and names as people type them."""
