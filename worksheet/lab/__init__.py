"""What the two classroom pages play back: generators at work, and evolution solving a maze."""
