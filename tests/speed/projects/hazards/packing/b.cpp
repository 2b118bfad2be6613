struct Pair {
  char tag;
  int value;
};
int second() { return sizeof(Pair) / 4; }
