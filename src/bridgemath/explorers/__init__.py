"""The book's explorers, one a module, each named as its function is. Standard library only."""
