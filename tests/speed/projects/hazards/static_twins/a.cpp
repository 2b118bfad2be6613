static int scale(int value) { return value; }
int first() { return scale(1); }
