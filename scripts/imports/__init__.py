"""The parts of scripts/check-imports: a reader of imports for each language, and the search for circles."""
