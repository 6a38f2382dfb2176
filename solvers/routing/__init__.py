"""What the kinds that find paths share: the question, the batch of searches, the answer."""
