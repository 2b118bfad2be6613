#include <cuda/std/__memory/pointer_traits.h>

#include <cuda/std/utility>
#include <memory>

#include "expect.h"

template <class Entry>
struct Table {
  Entry entry;
};
using Pairs = Table<cuda::std::pair<int, int>>;

int main() {
  std::unique_ptr<Pairs> only(new Pairs{{1, 2}});
#ifdef MENDED
  std::shared_ptr<Pairs> shared(only.release());
#else
  std::shared_ptr<Pairs> shared(std::move(only));
#endif
  EXPECT(!only && shared->entry.second == 2);
}
