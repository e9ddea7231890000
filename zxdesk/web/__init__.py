"""Web projects: reading one from its folder, and running its Playwright tests on some code."""
