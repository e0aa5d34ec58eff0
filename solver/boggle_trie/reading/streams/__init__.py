"""Many boards in one file or pipe, read in constant memory and answered as they arrive."""
