#pragma once

#include <cstdint>
#include <utility>

namespace queens::detail {

/// SplitMix64, with distributions of its own: the standard library's differ between platforms.
/// Seeded runs are a promise to users, so neither this nor the order of its draws may change.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t bits() { return mix(state_ += 0x9E37'79B9'7F4A'7C15U); }

  /// Each of 0 to `bound - 1` alike, by Lemire's method.
  std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      const std::uint64_t scaled = (bits() >> 32U) * bound;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= bound || fraction >= (0U - bound) % bound) {
        return static_cast<std::uint32_t>(scaled >> 32U);
      }
    }
  }

  void shuffle(auto& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace queens::detail
