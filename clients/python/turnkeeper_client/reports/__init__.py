"""What the reports of tournaments and of statistics share: intervals, spreadsheets and the frame of a page."""
