#include "hand_in.hpp"

namespace queens::cli {

HandIn read_hand_in(const InputFile& file) {
  constexpr std::size_t largest_hand_in = std::size_t{1} << 20U;
  const Json json = read_saved(file, "queens-lab-hand-in", "a hand-in file", largest_hand_in);
  try {
    HandIn hand_in{json.value("name", ""), {}, std::nullopt, json.at("answers")};
    for (const auto& [name, text] : json.at("settings").items())
      hand_in.settings.emplace_back(name, text);
    if (json.contains("program")) hand_in.program = json.at("program").get<std::string>();
    return hand_in;
  } catch (const Json::exception&) {
    throw Failure(ExitStatus::wrong_call,
                  file.name + " is damaged: its settings or answers are missing, or are not text.");
  }
}

}  // namespace queens::cli
