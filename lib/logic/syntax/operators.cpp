#include "logic/syntax/operators.hpp"

#include "base/words.hpp"

namespace queens::logic {

Operators::Operators(Heap& heap) {
  define_all(heap, 1200, "xfx", ":- -->");
  define_all(heap, 1200, "fx", ":- ?-");
  define_all(heap, 1150, "fx", "dynamic discontiguous initialization multifile table");
  define_all(heap, 1100, "xfy", ";");
  define_all(heap, 1050, "xfy", "->");
  define_all(heap, 1000, "xfy", ",");
  define_all(heap, 900, "fy", "\\+ not");
  define_all(heap, 700, "xfx", R"(= \= == \== @< @> @=< @>= =.. is =:= =\= < > =< >= =@= \=@=)");
  define_all(heap, 600, "xfy", ":");
  define_all(heap, 500, "yfx", "+ - /\\ \\/");
  define_all(heap, 400, "yfx", "* / // rem mod div << >> xor");
  define_all(heap, 200, "xfx", "**");
  define_all(heap, 200, "xfy", "^");
  define_all(heap, 200, "fy", "- + \\");
}

void Operators::define_all(Heap& heap, int priority, std::string_view type,
                           std::string_view names) {
  for (const std::string_view name : detail::split(names, " ")) {
    define(priority, type, heap.intern(name));
  }
}

bool Operators::define(int priority, std::string_view type, Atom name) {
  Fixity fixity = Fixity::infix;
  if (type == "fx" || type == "fy") {
    fixity = Fixity::prefix;
  } else if (type == "xf" || type == "yf") {
    fixity = Fixity::postfix;
  } else if (type != "xfx" && type != "xfy" && type != "yfx") {
    return false;
  }
  table_[name][static_cast<std::size_t>(fixity)] = {
      priority, priority - (type.front() == 'y' ? 0 : 1), priority - (type.back() == 'y' ? 0 : 1)};
  return true;
}

}  // namespace queens::logic
