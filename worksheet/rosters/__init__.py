"""Class sets: a roster in, a different maze for each pupil out."""
