#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>
#include <string>
#include <vector>

#include "command.hpp"
#include "output.hpp"
#include "queens/run/detail/words.hpp"

namespace queens::cli {
namespace {

std::string help_for(const Setting& setting) {
  std::string help(setting.help);
  if (setting.kind == Setting::Kind::integer) {
    help += "\nDefault: " + (setting.default_value.empty() ? "none" : setting.default_value) + ".";
  }
  for (const Setting::Choice& choice : setting.choices) {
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

void add_command(CLI::App& parent, const Command& command, Call& call) {
  CLI::App& app = *parent.add_subcommand(std::string(command.name), std::string(command.purpose));
  app.footer(std::string(command.examples));
  if (!command.file_help.empty()) {
    app.add_option("FILE", call.file, std::string(command.file_help))->type_name("");
  }
  for (const Setting& setting : command.settings) add_option(app, setting, call.settings);
  app.add_option("--trace", call.trace_path,
                 "Write the trace to this file. With -, write it to standard\noutput, and the "
                 "summary to standard error.")
      ->type_name("FILE")
      ->check([](const std::string& path) {
        // A forgotten name would otherwise make a file called "--all".
        return path.empty() || path.starts_with("--") ? "a file name or - is missing" : "";
      });
  app.add_flag("--json", call.json, "Print the result as one JSON object.");
}

std::string explain_stray(const CLI::App& app, const std::vector<Command>& commands) {
  const std::string stray = app.remaining(true).front();
  const bool is_option = stray.starts_with("-");
  std::vector<std::string_view> known;
  for (const Command& command : commands) {
    if (!is_option) known.push_back(command.name);
    if (!is_option || !app.got_subcommand(std::string(command.name))) continue;
    known = {"trace", "json", "help"};
    for (const Setting& setting : command.settings) known.push_back(setting.name);
  }
  const std::size_t dashes = std::min(stray.find_first_not_of('-'), stray.size());
  const std::string near(detail::nearest(stray.substr(dashes, stray.find('=') - dashes), known));
  return (is_option ? "there is no option " : "did not expect ") + detail::in_quotes(stray) +
         (near.empty() ? ". Try --help."
                       : ". Did you mean " + ((is_option ? "--" : "") + near) + "?");
}

ExitStatus run(int argc, char** argv) {
  CLI::App app("Queens Lab: search and Prolog, step by step, on N queens.", "queens");
  app.set_version_flag("--version", "queens " QUEENS_VERSION);
  app.footer("Each subcommand has examples: queens search --help");
  app.require_subcommand(0, 1);
  const std::vector<Command> commands{search_command(), prolog_command()};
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
    throw Failure(ExitStatus::wrong_call, explain_stray(app, commands));
  } catch (const CLI::ParseError& error) {
    throw Failure(ExitStatus::wrong_call, std::string(error.what()) + "\nTry --help.");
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
