#pragma once

#include <chrono>
#include <string>

#include "command.hpp"

namespace queens::cli {

/// What happens between two slices of a run: the clock, Ctrl-C, and a line of progress when a
/// person is watching. The library knows none of these.
class Pacer {
 public:
  explicit Pacer(const Call& call);
  Pacer(const Pacer&) = delete;
  Pacer& operator=(const Pacer&) = delete;
  ~Pacer() { wipe_progress(); }

  static bool interrupted();
  double elapsed_ms() const;
  bool progress_is_due() const;
  void show_progress(const std::string& text);
  void wipe_progress();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Clock::time_point last_progress_ = start_;
  bool watched_;
  int shown_width_ = 0;
};

/// "0.12 ms", "3.45 s" or "1 h 2 min 3 s".
std::string format_elapsed(double milliseconds);

}  // namespace queens::cli
