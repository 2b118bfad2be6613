inline int step() { return base; }
