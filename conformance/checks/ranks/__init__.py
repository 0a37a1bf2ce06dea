"""The checks of a case that has several ranks, or a second process that resumes the first."""
