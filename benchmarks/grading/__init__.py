"""Grading the solvers that users write: `boggle bench --solver`. Start reading at grader.py."""
