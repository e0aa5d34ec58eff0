"""What any long job needs: limits, deadlines, threads, processes, and names for pickles."""
