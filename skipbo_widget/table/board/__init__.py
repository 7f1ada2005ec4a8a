"""What the activities with cards share. Drawing them changes nothing."""
