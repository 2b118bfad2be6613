// Beside a.cpp, this call would choose that file's function, and still compile.
static int scale(double value) { return 2 * value; }
int second() { return scale(1); }
