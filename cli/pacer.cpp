#include "pacer.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace queens::cli {
namespace {

std::atomic<bool> interrupt_seen = false;

extern "C" void note_interrupt(int /*signal*/) {
  interrupt_seen = true;
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

}  // namespace

// A trace on standard output reaches the same screen, directly or through a pager.
Pacer::Pacer(const Call& call) : watched_(is_terminal(stderr) && call.trace_path != "-") {
  static_cast<void>(std::signal(SIGINT, note_interrupt));
}

void Pacer::wipe_progress() {
  if (shown_width_ > 0) static_cast<void>(std::fprintf(stderr, "\r%*s\r", shown_width_ + 2, ""));
  shown_width_ = 0;
}

bool Pacer::interrupted() {
  return interrupt_seen;
}

double Pacer::elapsed_ms() const {
  return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
}

bool Pacer::progress_is_due() const {
  return watched_ && Clock::now() - last_progress_ > std::chrono::milliseconds(200);
}

void Pacer::show_progress(const std::string& text) {
  last_progress_ = Clock::now();
  const std::string line = text + ", " + format_elapsed(elapsed_ms());
  shown_width_ = std::max(shown_width_, static_cast<int>(line.size()));
  static_cast<void>(std::fprintf(stderr, "\r%-*s", shown_width_, line.c_str()));
}

std::string format_elapsed(double milliseconds) {
  if (const auto seconds = static_cast<long long>(milliseconds / 1000); seconds >= 120) {
    const std::string hours = seconds >= 3600 ? std::to_string(seconds / 3600) + " h " : "";
    return hours + std::to_string(seconds / 60 % 60) + " min " + std::to_string(seconds % 60) +
           " s";
  }
  const bool brief = milliseconds < 1000;
  std::array<char, 32> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "%.2f %s",
                                  brief ? milliseconds : milliseconds / 1000, brief ? "ms" : "s"));
  return text.data();
}

}  // namespace queens::cli
