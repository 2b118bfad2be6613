const int unit = 1;
