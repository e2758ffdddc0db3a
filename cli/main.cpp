#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "command.hpp"
#include "output.hpp"

namespace queens::cli {
namespace {

std::string help_for(const Setting& setting) {
  std::string help(setting.help);
  if (setting.kind == Setting::Kind::integer && !setting.default_value.empty()) {
    help += "\nDefault: " + setting.default_value + ".";
  }
  for (const Setting::Choice& choice : setting.choices) {
    if (choice.value.empty()) continue;
    help += "\n  " + std::string(choice.value) +
            (choice.value == setting.default_value ? " (default): " : ": ") +
            std::string(choice.help);
  }
  return help;
}

void add_option(CLI::App& app, const Setting& setting, SettingTexts& given) {
  const std::string name(setting.name);
  const std::string flags = name.size() == 1 ? "-" + name + ",--" + name : "--" + name;
  const std::string help = help_for(setting);
  const auto record = [name, &given](const std::string& text) { given.emplace_back(name, text); };
  if (setting.kind == Setting::Kind::flag) {
    app.add_flag(flags, help)->each(record);
  } else {
    app.add_option(flags, help)
        ->each(record)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->type_name(setting.kind == Setting::Kind::integer ? "NUMBER" : "TEXT");
  }
}

void add_trace_option(CLI::App& app, Call& call) {
  CLI::Option* const trace =
      app.add_option("--trace", call.trace_path,
                     "Write the trace to this file. With -, write it to standard\noutput, and the "
                     "summary to standard error.");
  trace->type_name("FILE")->check([](const std::string& path) {
    // A forgotten name would otherwise make a file called "--all".
    return path.empty() || path.starts_with("--") ? "a file name or - is missing" : "";
  });
  app.add_flag("--force", call.force, "Let the trace replace a file that is no earlier trace.")
      ->needs(trace);
}

void add_command(CLI::App& parent, const Command& command, Call& call) {
  CLI::App& app = *parent.add_subcommand(std::string(command.name), std::string(command.purpose));
  app.footer(std::string(command.examples));
  if (command.input == Command::Input::program) {
    app.add_option("FILE", call.file,
                   "The program, or - for standard input. Without it, an example runs.")
        ->type_name("");
  }
  if (command.input == Command::Input::files) {
    app.add_option("FILE", call.words, "Files, folders or zips, or - for standard input.")
        ->type_name("");
  }
  if (command.input == Command::Input::name_and_folder)
    app.add_option("NAME", call.words, "The assignment, and then a folder for it.")->type_name("");
  if (command.input == Command::Input::numbers) app.allow_extras();
  for (const Setting& setting : command.settings) add_option(app, setting, call.settings);
  if (command.input == Command::Input::position) {
    // The position is the words that are left over: as an option, a list would lose its brackets.
    app.allow_extras();
    app.add_option("--file", call.file,
                   "Read the position from this file, or with - from standard input.")
        ->type_name("FILE");
  }
  if (command.takes_program) {
    app.add_option("--program", call.file, "The program of a Prolog exercise, if it is no example.")
        ->type_name("FILE");
  }
  if (command.traces) add_trace_option(app, call);
  CLI::Option* const json =
      app.add_flag("--json", call.json, "Print the result as one JSON object.");
  if (command.tabulates) {
    app.add_flag("--csv", call.csv, "Print a row of CSV, as it does for each of several files.")
        ->excludes(json);
    app.add_flag("--excel", call.excel,
                 "Print CSV in which Excel reads names such as Müller rightly.")
        ->excludes(json);
  }
}

std::string explain_stray(const std::string& stray, const CLI::App& app,
                          const std::vector<Command>& commands) {
  const bool is_option = stray.starts_with("-");
  std::vector<std::string_view> known;
  for (const Command& command : commands) {
    if (!is_option) known.push_back(command.name);
    if (!is_option || !app.got_subcommand(std::string(command.name))) continue;
    known = {"json", "help"};
    if (command.traces) known.insert(known.end(), {"trace", "force"});
    if (command.tabulates) known.insert(known.end(), {"csv", "excel"});
    if (command.takes_program) known.emplace_back("program");
    if (command.input == Command::Input::position) known.emplace_back("file");
    for (const Setting& setting : command.settings) known.push_back(setting.name);
  }
  const std::size_t dashes = std::min(stray.find_first_not_of('-'), stray.size());
  const std::string near(detail::nearest(stray.substr(dashes, stray.find('=') - dashes), known));
  return (is_option ? "there is no option " : "did not expect ") + detail::in_quotes(stray) +
         (near.empty() ? ". Try --help."
                       : ". Did you mean " + ((is_option ? "--" : "") + near) + "?");
}

ExitStatus run(int argc, char** argv) {
  CLI::App app("Queens Lab: search, Prolog and counting on N queens.", "queens");
  app.set_version_flag("--version", "queens " QUEENS_VERSION);
  app.footer("Each subcommand has examples: queens search --help");
  app.require_subcommand(0, 1);
  const std::vector<Command> commands{
      search_command(),   solve_command(), prolog_command(),      count_command(),
      merge_command(),    check_command(), check_trace_command(), explain_count_command(),
      exercise_command(), mark_command(),  assignment_command(),  grade_command()};
  Call call;
  for (const Command& command : commands) add_command(app, command, call);

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    Output::standard().write(std::string(version.what()) + "\n");
    return ExitStatus::ran;
  } catch (const CLI::Success&) {
    Output::standard().write(app.help());
    return ExitStatus::ran;
  } catch (const CLI::ExtrasError&) {
    throw Failure(ExitStatus::wrong_call,
                  explain_stray(app.remaining(true).front(), app, commands));
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string text = error.what();
    throw Failure(ExitStatus::wrong_call,
                  text.substr(0, text.find(':')) +
                      (text.ends_with("missing") ? " needs a value." : " may be given only once.") +
                      " Try --help.");
  } catch (const CLI::ParseError& error) {
    throw Failure(ExitStatus::wrong_call, std::string(error.what()) + "\nTry --help.");
  }
  if (call.words.empty()) call.words = app.remaining(true);
  for (const std::string& word : call.words) {
    const bool is_option = word.starts_with("--") && word.find('\n') == std::string::npos;
    if (is_option) throw Failure(ExitStatus::wrong_call, explain_stray(word, app, commands));
  }
  if (call.json && call.trace_path == "-") {
    throw Failure(ExitStatus::wrong_call,
                  "--json and --trace - both need standard output. Send the trace to a file.");
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(std::string(command.name))) return command.run(call);
  }
  throw Failure(ExitStatus::wrong_call, "a subcommand is missing.\n\n" + app.help());
}

ExitStatus complain(ExitStatus status, const char* message) {
  if (*message != '\0') static_cast<void>(std::fprintf(stderr, "queens: %s\n", message));
  return status;
}

ExitStatus run_and_report(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const Failure& failure) {
    return complain(failure.status(), failure.what());
  } catch (const std::bad_alloc&) {
    return complain(ExitStatus::failed,
                    "the machine ran out of memory within the budget. Lower --max-memory.");
  } catch (const std::exception& error) {
    return complain(ExitStatus::failed, error.what());
  }
}

}  // namespace
}  // namespace queens::cli

int main(int argc, char** argv) {
#ifdef SIGPIPE
  // So that a write to a closed pipe, or past a size limit, fails instead of killing the command.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
  return static_cast<int>(queens::cli::run_and_report(argc, argv));
}
