#include "grading/python_process.hpp"

#include "command.hpp"

#ifdef _WIN32

void queens::cli::run_in_python(detail::grading::Grading& grading) {
  if (grading.request())
    throw Failure(ExitStatus::failed, "on Windows, grade Python in the page, or under WSL.");
}

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <system_error>

#include "grading/embedded.hpp"
#include "output.hpp"
#include "pacer.hpp"

namespace queens::cli {
namespace {

using detail::grading::PythonLimits;

Failure system_failure(const std::string& what, int error) {
  return {ExitStatus::failed, what + ": " + std::generic_category().message(error) + "."};
}

class ScratchFolder {
 public:
  ScratchFolder() {
    if (mkdtemp(path_.data()) == nullptr) throw system_failure("cannot make " + path_, errno);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }
  void write(const std::string& name, std::string_view text) const {
    Output::file(path_ + "/" + name).write(text);
  }

 private:
  std::string path_ = (std::filesystem::temp_directory_path() / "queens-XXXXXX").string();
};

std::vector<char*> as_pointers(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  return pointers;
}

/// Only what finds Python is passed on. The fixed seed gives sets the same order in every run.
std::vector<std::string> python_environment() {
  std::vector<std::string> variables{"PYTHONHASHSEED=0", "PYTHONUTF8=1"};
  for (const std::string name : {"PATH", "HOME"}) {
    if (const char* const value = std::getenv(name.c_str()))
      variables.push_back(std::string(name).append("=").append(value));
  }
  return variables;
}

/// Python, recording the program in a folder. It ends with this object, as does all that it starts.
class Interpreter {
 public:
  explicit Interpreter(const std::string& folder) {
    const char* const chosen = std::getenv("QUEENS_PYTHON");
    const char* const start =
        "import sys; sys.path[0] = sys.argv[1]; import queens_lab; "
        "queens_lab.serve(sys.argv[1], int(sys.argv[2]) << 20)";
    // Without the site module, it finds only the standard library.
    std::vector<std::string> words{
        chosen == nullptr ? "python3" : chosen,         "-SB", "-c", start, folder,
        std::to_string(detail::grading::most_mebibytes)};
    std::vector<std::string> variables = python_environment();

    // Or another thread's child could inherit this pipe, and keep it open.
    static std::mutex spawning;
    const std::scoped_lock lock(spawning);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw system_failure("cannot start Python", errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process_, words[0].c_str(), &actions, &attributes,
                                   as_pointers(words).data(), as_pointers(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    events_ = ends[0];
    if (error != 0) close(events_);
    if (error != 0) throw no_python(words[0]);
  }
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter() {
    kill(-process_, SIGKILL);
    waitpid(process_, nullptr, 0);
    close(events_);
  }

  static Failure no_python(const std::string& name) {
    return {ExitStatus::failed, "cannot run " + name +
                                    ". Grading Python takes version 3.9 or later, on the path or "
                                    "named by QUEENS_PYTHON. The page needs none."};
  }

  /// Returns whether it has ended within its limits.
  bool read_into(std::string& events) const {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    std::array<char, 1U << 16U> block{};
    for (Clock::time_point heard = start;
         Clock::now() - heard < std::chrono::seconds(PythonLimits::seconds_of_silence) &&
         Clock::now() - start < std::chrono::seconds(PythonLimits::seconds) &&
         events.size() < PythonLimits::bytes_of_events && !Pacer::interrupted();) {
      pollfd waiting{events_, POLLIN, 0};
      if (poll(&waiting, 1, 100) <= 0) continue;
      const ssize_t count = read(events_, block.data(), block.size());
      if (count <= 0) return true;
      events.append(block.data(), static_cast<std::size_t>(count));
      heard = Clock::now();
    }
    return false;
  }

 private:
  pid_t process_ = 0;
  int events_ = -1;
};

}  // namespace

void run_in_python(detail::grading::Grading& grading) {
  while (const std::optional<std::string> request = grading.request()) {
    const ScratchFolder folder;
    folder.write("queens_lab.py", embedded::recorder());
    folder.write("program", grading.program());
    folder.write("request", *request);
    std::string events;
    const bool has_ended = Interpreter(folder.path()).read_into(events);
    // A Python that cannot even begin must not pass for a class that has failed.
    if (!events.starts_with("ready\n") && !Pacer::interrupted())
      throw Interpreter::no_python("Python");
    grading.take(events, !has_ended);
  }
}

}  // namespace queens::cli

#endif
