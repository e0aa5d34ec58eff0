"""The page in real headless Chromium, from `boggle serve` and as the static site.

Playwright waits for each condition, so nothing here sleeps.
"""
