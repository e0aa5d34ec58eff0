"""The page in real headless Chromium.

Playwright waits for each condition, so nothing here sleeps.
"""
