"""The helper package of *The Math Behind Bridge*."""
