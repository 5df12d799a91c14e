"""Uploaded files, each decoded in a child process under a time and memory limit."""
