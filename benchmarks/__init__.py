"""Seeded benchmarks that check their answers: `boggle bench`, and in `page/` the tables of docs/performance.md."""
