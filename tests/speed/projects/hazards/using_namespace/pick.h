#pragma once
namespace exact {
inline int pick(int) { return 1; }
}
inline int pick(double) { return 2; }
