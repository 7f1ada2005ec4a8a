"""The commands about kept work, which exist in every activity."""
