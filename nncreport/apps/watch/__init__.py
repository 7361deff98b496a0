"""Reporting on each job of a project as its evaluation ends."""
