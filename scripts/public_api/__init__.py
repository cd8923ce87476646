"""The parts of scripts/check-api, which turn rustdoc's JSON into a listing of the public API."""
