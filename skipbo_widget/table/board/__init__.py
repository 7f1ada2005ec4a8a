"""The parts that Learn, Play, Edit and Analyse are made of."""
