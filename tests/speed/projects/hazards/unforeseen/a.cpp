extern "C" int unused(int);
int first() { return 1; }
