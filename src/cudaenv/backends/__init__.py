"""Where an environment lives: a prefix or an image, behind one interface."""
