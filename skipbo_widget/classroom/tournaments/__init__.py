"""Students' bots, played against each other."""
