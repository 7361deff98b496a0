"""The company's own workbook, filled in from the result. docs/form.md describes it for users."""
