"""What was asked for, validated once for form, query, JSON and command line."""
