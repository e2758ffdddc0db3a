#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "homework/traces/trace_report.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens::detail {

struct FollowedTrace;

/// Those of a search, and `insist`.
std::vector<Setting> trace_check_settings(MemoryAllowance memory = {});

/// Checks a student's trace of a search, as a stream of bytes in pieces of any size.
///
/// The bytes become prints (`PrintReader`). From the first of them it chooses which are the steps
/// (`Layout`), and what search they are of (`Conventions`). Then it accounts for every print
/// (`Sorter`), judges each step (`TraceFollower`), and weighs it all (`verdict_on`).
class TraceCheck {
 public:
  static constexpr std::uint64_t largest_trace = std::uint64_t{1} << 30U;

  /// Give `size` if it is known, for a refusal at once.
  static Result<TraceCheck> start(const SettingTexts& settings, std::uint64_t size = 0,
                                  MemoryAllowance memory = {});

  TraceCheck(TraceCheck&& other) noexcept;
  TraceCheck& operator=(TraceCheck&& other) noexcept;
  ~TraceCheck();

  /// Before the first bytes. It must outlive the check.
  void keep_steps_in(FollowedTrace& followed);
  /// Returns false once the rest can make no difference.
  bool read(std::string_view bytes);
  /// Where a verdict might be false, it gives the error "not-understood" instead.
  Result<TraceReport> finish();

 private:
  class Body;
  explicit TraceCheck(std::unique_ptr<Body> body);

  std::unique_ptr<Body> body_;
};

}  // namespace queens::detail
