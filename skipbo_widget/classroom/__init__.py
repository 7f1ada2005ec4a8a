"""For teachers of a class: reports, tournaments and programming exercises."""
