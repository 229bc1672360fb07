"""Internal: one declaration per dataset, and Parquet in and out."""
