#define FAST
int first() { return 1; }
