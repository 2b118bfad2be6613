int note(int value);
static int noted_early = note(9);
