#include "input.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace queens::cli {

std::string read_input(const Call& call, std::size_t most) {
  std::error_code ignored;
  if (std::filesystem::equivalent(call.file, call.trace_path, ignored)) {
    throw Failure(ExitStatus::wrong_call, "--trace would overwrite " + call.file + " itself.");
  }
  const bool piped = call.file == "-";
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> owned(
      piped ? nullptr : std::fopen(call.file.c_str(), "rb"), std::fclose);
  std::FILE* const file = piped ? stdin : owned.get();
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (file != nullptr && bytes.size() <= most && std::feof(file) == 0 &&
         std::ferror(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
  }
  if (file == nullptr || std::ferror(file) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure(ExitStatus::wrong_call, "cannot read " + call.file + ": " + cause);
  }
  return bytes;
}

}  // namespace queens::cli
