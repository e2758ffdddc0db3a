#include "logic/syntax/missing_features.hpp"

#include <array>

#include "base/words.hpp"

namespace queens::logic {
namespace {

struct Feature {
  std::string_view sentence;
  std::string_view libraries;
  std::string_view operators;
  std::string_view predicates;
};

constexpr std::array<Feature, 12> features{{
    {"Constraints over finite domains must be imported: put :- use_module(library(clpfd)). at the "
     "top of the program.",
     "fd ic", R"(#= #\= #< #> #=< #>= #\=# #=# #<==> #==> #<== #\/ #/\ in ins ..)",
     "label labeling all_different all_distinct indomain element transpose fd_dom fd_inf fd_sup "
     "fd_size"},
    {"This constraint is not part of this Prolog.", "", "::",
     "alldifferent tuples_in global_cardinality circuit cumulative serialized automaton chain "
     "lex_chain zcompare"},
    {"Goals that wait for their variables, such as freeze/2, are not part of this Prolog. It has "
     "dif/2 and library(clpfd).",
     "when", "", "freeze when put_attr get_attr"},
    {"Programs here cannot reach files or the host. read/1 reads the run's input.",
     "readutil process filesex", "",
     "open close see seen tell told get peek_char consult shell getenv exists_file delete_file "
     "set_output set_input current_output read_line_to_string"},
    {"Runs here are repeatable, so there is no clock. statistics/2 counts a million inferences as "
     "a second.",
     "", "", "sleep cputime realtime"},
    {"To follow a proof, use Step on the page, or --trace in the command.", "", "",
     "trace notrace spy nospy debug nodebug gtrace leash"},
    {"Other Prologs have it, but it is not part of this one.", "", "",
     "listing foreach limit findnsols current_op term_to_atom "
     "concat_atom print_message char_type upcase_atom call_cleanup setup_call_cleanup"},
    {"Tabling is not part of this Prolog.", "tabling", "", "table"},
    {"Strings are not part of this Prolog: use atoms, or lists of codes.", "strings", "",
     "string string_concat string_chars string_codes string_length atom_string number_string "
     "split_string sub_string term_string"},
    {"It is not part of this Prolog: use assert/1, or nb_setval/2.", "", "",
     "setarg nb_setarg recorda recordz recorded"},
    {"The soft cut is not part of this Prolog.", "", "*->", ""},
    {"Lambda expressions are not part of this Prolog: give the goal a name.", "yall lambda", "",
     ">>"},
}};

std::string_view find(std::string_view Feature::*names, std::string_view name) {
  for (const Feature& feature : features) {
    if (detail::is_one_of(name, feature.*names)) return feature.sentence;
  }
  return {};
}

}  // namespace

std::string_view missing_operator(std::string_view name) {
  return find(&Feature::operators, name);
}
std::string_view missing_library(std::string_view name) {
  return find(&Feature::libraries, name);
}

std::string_view missing_predicate(std::string_view name) {
  const std::string_view sentence = find(&Feature::predicates, name);
  return sentence.empty() ? missing_operator(name) : sentence;
}

}  // namespace queens::logic
