int first();
int second();
extern "C" int answer() {
  int hundreds = first();
  return 100 * hundreds + second();
}
