#pragma pack(1)
int first() { return 1; }
