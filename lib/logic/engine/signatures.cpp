#include "logic/engine/signatures.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "logic/terms/errors.hpp"

namespace queens::logic {
namespace {

bool has_type(Heap& heap, Cell term, std::string_view type) {
  if (type == "text") return !heap.is_compound(term) || type_error(heap, "atom", term);
  if (type == "integer" || type == "natural") {
    const std::optional<std::int64_t> value = need_integer(heap, term);
    return value &&
           (*value >= 0 || type == "integer" || type_error(heap, "not_less_than_zero", term));
  }
  bool fits = true;
  if (type == "atom") fits = term.is_atom();
  if (type == "character")
    fits = term.is_atom() && detail::count_characters(heap.name_of(term)) == 1;
  if (type == "number") fits = heap.number_of(term).has_value();
  if (type == "callable") fits = heap.is_callable(term);
  if (type == "list") fits = term == nil || heap.is_list_cell(term);
  return fits || type_error(heap, type, term);
}

}  // namespace

bool fits_signature(Heap& heap, Cell goal, std::string_view signature) {
  for (std::uint32_t number = 0; !signature.empty(); ++number) {
    const std::string_view word = signature.substr(0, signature.find(' '));
    signature.remove_prefix(std::min(word.size() + 1, signature.size()));
    const bool is_needed = word.starts_with('+');
    const Cell term = heap.argument(goal, number);
    if (term.is_variable() && is_needed) return instantiation_error(heap);
    if (!term.is_variable() && !has_type(heap, term, word.substr(is_needed ? 1 : 0))) return false;
  }
  return true;
}

}  // namespace queens::logic
