#ifdef FAST
int second() { return 9; }
#else
int second() { return 2; }
#endif
