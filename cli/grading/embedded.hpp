#pragma once

#include <string_view>

/// Files that the command carries, so that it needs no folder beside it. The build defines these.
namespace queens::cli::embedded {

std::string_view recorder();
/// The source of this command, as a tar.gz.
std::string_view judge_source();
std::string_view setup_script();
std::string_view run_script();

}  // namespace queens::cli::embedded
