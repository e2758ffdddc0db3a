#include "zip_archive.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <utility>

namespace queens::cli {
namespace {

constexpr const char* damaged_entry = "it is damaged in its zip.";

/// Takes over the source, which is null if making it has set `error`.
zip_t* open_zip(const std::string& name, zip_source_t* source, zip_error_t& error) {
  zip_t* const archive =
      source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, &error);
  if (archive != nullptr) return archive;
  zip_source_free(source);
  const bool is_damaged =
      zip_error_system_type(&error) != ZIP_ET_SYS && zip_error_code_zip(&error) != ZIP_ER_NOENT;
  const std::string cause =
      is_damaged ? "it is cut off or damaged, or is no zip." : zip_error_strerror(&error);
  zip_error_fini(&error);
  throw cannot_read(name, cause);
}

std::string why_closed(zip_t* archive) {
  switch (zip_error_code_zip(zip_get_error(archive))) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return "it is encrypted. Unpack it with its password first.";
    case ZIP_ER_COMPNOTSUPP: return "it is packed by an unusual method. Unpack it first.";
    default: return damaged_entry;
  }
}

void stream_entry(zip_t* archive, const ZipArchive::Entry& entry, const std::string& name,
                  const InputFile::Taker& take) {
  if (entry.size > ZipArchive::largest_entry)
    throw cannot_read(name, "it unpacks to more than 1 GiB.");
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive, entry.index, 0), zip_fclose);
  if (!file) throw cannot_read(name, why_closed(archive));
  std::array<char, 1U << 16U> block{};
  std::uint64_t left = entry.size;
  // Only the checksum at the end shows damage, which must not pass for a student's mistake. So
  // this reads on when the taker has had enough.
  for (bool wanted = true;;) {
    const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
    if (count == 0) return;
    if (count < 0 || std::cmp_greater(count, left)) throw cannot_read(name, damaged_entry);
    const auto size = static_cast<std::size_t>(count);
    left -= size;
    wanted = wanted && take({block.data(), size});
  }
}

}  // namespace

ZipArchive::ZipArchive(const std::string& path) : name_(path), archive_(nullptr, zip_discard) {
  zip_error_t error;
  zip_error_init(&error);
  archive_.reset(open_zip(name_, zip_source_file_create(path.c_str(), 0, -1, &error), error));
}

ZipArchive::ZipArchive(std::string name, std::string_view bytes)
    : name_(std::move(name)), archive_(nullptr, zip_discard) {
  zip_error_t error;
  zip_error_init(&error);
  archive_.reset(
      open_zip(name_, zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error), error));
}

std::vector<ZipArchive::Entry> ZipArchive::entries() const {
  std::vector<Entry> entries;
  const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts;
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0)
      throw cannot_read(name_, zip_strerror(archive_.get()));
    std::string path = facts.name;
    std::replace(path.begin(), path.end(), '\\', '/');  // As Windows PowerShell writes it.
    entries.push_back({index, std::move(path), facts.size});
  }
  return entries;
}

InputFile ZipArchive::file(const Entry& entry) const {
  const std::string name = name_ + "/" + entry.path;
  return {name, entry.size, [archive = archive_.get(), entry, name](const InputFile::Taker& take) {
            stream_entry(archive, entry, name, take);
          }};
}

void write_zip(const std::string& path, const std::vector<FileToPack>& files) {
  zip_t* const archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  if (archive == nullptr) throw Failure(ExitStatus::wrong_call, "cannot write to " + path + ".");
  const auto add = [&](const FileToPack& file) {
    zip_source_t* const source =
        zip_source_buffer(archive, file.bytes.data(), file.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, file.name, source, ZIP_FL_ENC_UTF_8);
    const zip_uint32_t mode = file.is_executable ? 0100755U : 0100644U;
    return index >= 0 && zip_file_set_external_attributes(archive, static_cast<zip_uint64_t>(index),
                                                          0, ZIP_OPSYS_UNIX, mode << 16U) == 0;
  };
  if (std::all_of(files.begin(), files.end(), add) && zip_close(archive) == 0) return;
  const std::string cause = zip_strerror(archive);
  zip_discard(archive);
  throw Failure(ExitStatus::failed, "cannot write to " + path + ": " + cause);
}

}  // namespace queens::cli
