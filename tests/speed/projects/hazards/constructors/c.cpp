extern int last;
int note(int value);
static int noted_late = note(2);
int second() { return last; }
