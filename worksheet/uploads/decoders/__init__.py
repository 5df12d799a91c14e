"""The code that touches an uploaded file's bytes. It runs in the child process only."""
