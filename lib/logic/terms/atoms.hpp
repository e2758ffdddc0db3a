#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

#include "logic/terms/cell.hpp"

namespace queens::logic {

/// Every atom's text, once. It only grows, so all marks of a run share it.
class Atoms {
 public:
  Atoms() {
    // No text leads to the two that box numbers, so no program can make or match such a box.
    texts_.resize(2);
    for (const std::string_view text : {"[]", ".", "{}", ",", ";", "->", ":-", "!", "|", "true",
                                        "+", "-", "*", "abs", "mod", "//"}) {
      intern(text);
    }
  }
  Atoms(const Atoms&) = delete;
  Atoms& operator=(const Atoms&) = delete;

  Atom intern(std::string_view text) {
    if (const auto known = atoms_.find(text); known != atoms_.end()) return known->second;
    const auto atom = static_cast<Atom>(texts_.size());
    atoms_.emplace(texts_.emplace_back(text), atom);
    return atom;
  }

  std::string_view text(Atom atom) const { return texts_[static_cast<std::uint32_t>(atom)]; }

 private:
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, Atom> atoms_;
};

}  // namespace queens::logic
