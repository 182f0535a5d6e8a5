"""Results as people read them: summaries, sheets, tables and portraits."""
