"""Errors, messages, words, numerals and limits. Nothing here knows the product."""
