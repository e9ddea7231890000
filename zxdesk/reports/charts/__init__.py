"""Charts as scenes of plain shapes, which the window, SVG and PDF all draw alike."""
