"""Internal: audits as documents. Nothing here reads a source."""
