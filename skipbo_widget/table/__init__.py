"""The table without a screen: commands in, frames out, and pictures."""
