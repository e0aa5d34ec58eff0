"""Looking up one word, with no dictionary."""

from .answer import Answer, explain
from .paths import exists, find_path, find_paths
from .tracing import Step, trace

__all__ = ["Answer", "Step", "exists", "explain", "find_path", "find_paths", "trace"]
