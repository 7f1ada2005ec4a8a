"""What every host shows around a table: the page's own labels, and a picture for wherever no script runs."""
