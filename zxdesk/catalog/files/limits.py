"""How much a file may hold. Past these it is refused, before it can exhaust memory or patience."""

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
"""On disk, and also once gzip, zip, Parquet or YAML aliases are unpacked."""
MAX_ROWS = 200_000
MAX_VALUES = 5_000_000
MAX_COLUMNS = 1_000
MAX_DEPTH = 64
MAX_DIGITS = 1_000
