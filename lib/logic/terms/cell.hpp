#pragma once

#include <cstdint>

namespace queens::logic {

/// An index into the table of atoms. The named ones are those that the engine itself asks for.
enum class Atom : std::uint32_t {
  boxed_integer,
  boxed_float,
  nil,
  dot,
  curly,
  comma,
  semicolon,
  arrow,
  neck,
  cut,
  bar,
  truth,
  plus,
  minus,
  times,
  abs,
  mod,
  integer_division,
};

/// One word of a term. A compound term is a `functor` cell followed by its arguments, and a
/// `structure` cell points at that.
class Cell {
 public:
  enum class Tag : std::uint8_t {
    none,
    reference,  ///< To another cell of the heap. An unbound variable refers to itself.
    structure,
    atom,
    small,  ///< An integer of 61 bits. Other numbers are boxed: see `Heap::number`.
    functor,
    slot,  ///< A variable of a stored term, by its number.
  };

  static constexpr std::uint32_t most_arguments = (1U << 28U) - 1;
  static constexpr std::int64_t largest_small = (std::int64_t{1} << 60U) - 1;

  constexpr Cell() = default;

  static constexpr Cell reference(std::uint32_t address) { return {Tag::reference, address, 0}; }
  static constexpr Cell structure(std::uint32_t address) { return {Tag::structure, address, 0}; }
  static constexpr Cell slot(std::uint32_t number) { return {Tag::slot, number, 0}; }
  static constexpr Cell atom(Atom name) { return {Tag::atom, static_cast<std::uint32_t>(name), 0}; }
  static constexpr Cell functor(Atom name, std::uint32_t arity) {
    return {Tag::functor, static_cast<std::uint32_t>(name), arity};
  }
  static constexpr bool fits_small(std::int64_t value) {
    return value >= -largest_small - 1 && value <= largest_small;
  }
  static constexpr Cell small(std::int64_t value) {
    return Cell(static_cast<std::uint64_t>(value) << 3U | static_cast<std::uint64_t>(Tag::small));
  }

  constexpr Tag tag() const { return static_cast<Tag>(bits_ & 7U); }
  constexpr bool is_variable() const { return tag() == Tag::reference; }
  constexpr bool is_structure() const { return tag() == Tag::structure; }
  constexpr bool is_atom() const { return tag() == Tag::atom; }
  constexpr bool is_small() const { return tag() == Tag::small; }
  constexpr bool is_slot() const { return tag() == Tag::slot; }
  constexpr explicit operator bool() const { return bits_ != 0; }

  /// The address of a reference or a structure, or the number of a slot.
  constexpr std::uint32_t index() const { return static_cast<std::uint32_t>(bits_ >> 32U); }
  constexpr Atom name() const { return static_cast<Atom>(index()); }
  constexpr std::uint32_t arity() const { return static_cast<std::uint32_t>(bits_) >> 4U; }
  constexpr std::int64_t value() const { return static_cast<std::int64_t>(bits_) >> 3U; }
  constexpr std::uint64_t bits() const { return bits_; }

  constexpr Cell next_reference() const { return Cell(bits_ + (std::uint64_t{1} << 32U)); }

  /// Whether a list cell was written as `.(X,Y)`. Only the writer cares.
  constexpr bool is_dotted() const { return (bits_ & dotted_bit) != 0; }
  constexpr Cell dotted() const { return Cell(bits_ | dotted_bit); }

  /// Whether a slot is the leftmost use of its variable, which can then have no value yet.
  constexpr bool is_first_use() const { return (bits_ & 15U) == slot(0).as_first_use().bits_; }
  constexpr Cell as_first_use() const { return dotted(); }

  /// A structure of a stored term also knows how many cells the whole subterm takes.
  constexpr std::uint32_t extent() const { return arity(); }
  constexpr Cell moved_to(std::uint32_t address, std::uint32_t extent = 0) const {
    return Cell(Cell(Tag::structure, address, extent).bits_ | (bits_ & dotted_bit));
  }

  /// An unbound variable with constraints also holds the address of the solver's record of it.
  constexpr std::uint32_t attribute() const { return arity(); }
  constexpr bool is_constrained() const { return is_variable() && attribute() != 0; }
  constexpr Cell with_attribute(std::uint32_t address) const {
    return {Tag::reference, index(), address};
  }

  /// The solver's records hold plain numbers. No term leads to such a cell, so it needs no tag.
  static constexpr Cell word(std::int64_t value) { return Cell(static_cast<std::uint64_t>(value)); }
  constexpr std::int64_t word() const { return static_cast<std::int64_t>(bits_); }

  constexpr bool operator==(const Cell&) const = default;

 private:
  static constexpr std::uint64_t dotted_bit = 8;

  constexpr explicit Cell(std::uint64_t bits) : bits_(bits) {}
  constexpr Cell(Tag tag, std::uint32_t high, std::uint32_t middle)
      : bits_(std::uint64_t{high} << 32U | middle << 4U | static_cast<std::uint32_t>(tag)) {}

  std::uint64_t bits_ = 0;
};

inline constexpr Cell nil = Cell::atom(Atom::nil);
inline constexpr Cell list_functor = Cell::functor(Atom::dot, 2);
inline constexpr Cell and_functor = Cell::functor(Atom::comma, 2);
inline constexpr Cell or_functor = Cell::functor(Atom::semicolon, 2);
inline constexpr Cell if_functor = Cell::functor(Atom::arrow, 2);
inline constexpr Cell rule_functor = Cell::functor(Atom::neck, 2);
inline constexpr Cell cut_functor = Cell::functor(Atom::cut, 0);

/// The constructs that arrange goals, and have no box of their own in a trace.
constexpr bool is_control(Cell functor) {
  return functor == and_functor || functor == or_functor || functor == if_functor;
}

}  // namespace queens::logic
