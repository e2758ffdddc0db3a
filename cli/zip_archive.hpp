#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "input.hpp"

struct zip;

namespace queens::cli {

/// An open zip. Its entries are unpacked while they are read, and never onto the disk.
class ZipArchive {
 public:
  static constexpr std::uint64_t largest_entry = std::uint64_t{1} << 30U;

  struct Entry {
    std::uint64_t index;
    std::string path;  ///< In UTF-8, with / between its parts. A folder's ends with one.
    std::uint64_t size;
  };

  /// Both throw a `Failure` for what is no whole zip. The bytes must outlive the archive.
  explicit ZipArchive(const std::string& path);
  ZipArchive(std::string name, std::string_view bytes);

  std::vector<Entry> entries() const;
  /// It can be read while the archive lives.
  InputFile file(const Entry& entry) const;

 private:
  std::string name_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

struct FileToPack {
  const char* name;
  std::string_view bytes;
  bool is_executable = false;
};

/// A file that is there is replaced only once the new one is whole.
void write_zip(const std::string& path, const std::vector<FileToPack>& files);

}  // namespace queens::cli
