// The baseline of counting: three masks, recursion and the mirror. It is compiled with -O2.
#include "classic_count.hpp"

namespace {

std::uint64_t place(std::uint32_t all, std::uint32_t columns, std::uint32_t left,
                    std::uint32_t right) {
  if (columns == all) return 1;
  std::uint64_t ways = 0;
  for (std::uint32_t safe = all & ~(columns | left | right); safe != 0; safe &= safe - 1) {
    const std::uint32_t queen = safe & (0U - safe);
    ways += place(all, columns | queen, (left | queen) << 1U, (right | queen) >> 1U);
  }
  return ways;
}

}  // namespace

extern "C" double classic_count(unsigned n) {
  std::uint64_t ways = 0;
  for (unsigned column = 0; 2 * column < n; ++column) {
    const std::uint32_t queen = 1U << column;
    ways += (2 * column + 1 == n ? 1 : 2) * place((1U << n) - 1, queen, queen << 1U, queen >> 1U);
  }
  return static_cast<double>(ways);
}
