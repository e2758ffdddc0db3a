#include "trace_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <system_error>

#include "input.hpp"

namespace queens::cli {
namespace {

/// What a line of a search's trace or of Prolog's begins and ends with.
struct TraceLineShape {
  std::string_view opening;
  std::string_view closing;
};

constexpr auto trace_line_shapes =
    std::to_array<TraceLineShape>({{"current state: ", ">>"},
                                   {"successor state: ", ">"},
                                   {"Call: (", ""},
                                   {"Exit: (", ""},
                                   {"Redo: (", ""},
                                   {"Fail: (", ""},
                                   {"assign: (", ")"},
                                   {"remove: (", ""},
                                   {"revise: column ", ""},
                                   {"dead end: column ", " is empty"},
                                   {"backtrack: column ", " to try"},
                                   {"move: (", ""},
                                   {"stay: (", ""},
                                   {"refuse: (", ""},
                                   {"restart: at random, cost ", ""},
                                   {"place: ", ""},
                                   {"keep: ", ""},
                                   {"breed: generation ", ""}});

bool is_trace_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return std::ranges::any_of(trace_line_shapes, [&](const TraceLineShape& shape) {
    return line.starts_with(shape.opening) && line.ends_with(shape.closing);
  });
}

bool begins_trace_line(std::string_view rest) {
  return std::ranges::any_of(trace_line_shapes, [&](const TraceLineShape& shape) {
    return rest.starts_with(shape.opening) || shape.opening.starts_with(rest);
  });
}

/// Every line counts, as a trace with notes in it is someone's work. The last may be cut off, as
/// by a full disk.
bool holds_only_a_trace(const InputFile& file) {
  constexpr std::size_t longest_line = std::size_t{1} << 20U;
  std::string rest;
  bool has_line = false;
  bool is_trace = true;
  file.stream([&](std::string_view block) {
    rest += block;
    std::size_t begin = 0;
    for (std::size_t end = 0; is_trace && (end = rest.find('\n', begin)) != std::string::npos;
         begin = end + 1) {
      is_trace = is_trace_line(std::string_view(rest).substr(begin, end - begin));
      has_line = true;
    }
    rest.erase(0, begin);
    is_trace = is_trace && rest.size() < longest_line;
    return is_trace;
  });
  return is_trace && (has_line ? begins_trace_line(rest) : rest.empty());
}

bool are_one_file(const std::string& one, const std::string& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(one, other, ignored);
}

void refuse_to_lose_work(const Call& call) {
  const std::string refusal = "--trace would overwrite " + call.trace_path;
  if (are_one_file(call.file == "-" ? "/dev/stdin" : call.file, call.trace_path)) {
    throw Failure(ExitStatus::wrong_call,
                  refusal + ", which is the program itself. Give the trace another name.");
  }
  if (call.force || holds_only_a_trace(InputFile::at(call.trace_path))) return;
  const bool was_meant_to_run = call.file.empty() && call.trace_path.ends_with(".pl");
  const std::string advice = was_meant_to_run ? " To trace this program, write: queens prolog " +
                                                    call.trace_path + " --trace -"
                                              : "";
  throw Failure(ExitStatus::wrong_call,
                refusal + ", which is no earlier trace. --trace names the file to write: give it " +
                    "another name, or add --force to replace this file." + advice);
}

}  // namespace

Output open_trace(const Call& call) {
  if (call.trace_path == "-") return Output::standard_in_binary();
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(call.trace_path, ignored))
    return Output::file(call.trace_path);
  // A log that the shell has opened would be emptied by a second opening, and the stream would
  // then write over the trace.
  if (are_one_file("/dev/stdout", call.trace_path)) return Output::standard_in_binary();
  if (are_one_file("/dev/stderr", call.trace_path)) return Output::error();
  refuse_to_lose_work(call);
  return Output::file(call.trace_path);
}

}  // namespace queens::cli
