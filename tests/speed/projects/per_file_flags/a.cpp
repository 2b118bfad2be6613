int second();
extern "C" int answer() { return 100 * LEVEL + second(); }
