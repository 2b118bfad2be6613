int last = 0;
int note(int value) { return last = value; }
int first() { return 1; }
