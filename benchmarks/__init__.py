"""Seeded benchmarks that check their answers.

They are `boggle bench` and, in `page/`, the tables of docs/performance.md.
"""
