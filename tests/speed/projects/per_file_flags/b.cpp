int second() { return LEVEL; }
