"""What the `bandit` kind and live bandits share: the choice of an arm, and what is known of it."""
