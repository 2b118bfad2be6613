- |
  WARNING: Retrying (Retry(total=0)) after connection broken
  ERROR: No matching distribution found for ext
