"""Web projects: a chain of tasks on one body of code, each judged by Playwright tests."""
