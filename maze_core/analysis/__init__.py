"""Figures about a finished maze."""
