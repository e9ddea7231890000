"""The sandbox that needs no Docker: Deno runs JavaScript, and Python by way of Pyodide."""
