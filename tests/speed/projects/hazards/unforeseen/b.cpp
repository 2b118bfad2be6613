extern "C" int unused(long);
int second() { return 2; }
