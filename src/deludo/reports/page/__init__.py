"""The report for a browser: a site with a page for each text, or all of it on one page."""
