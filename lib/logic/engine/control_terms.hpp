#pragma once

#include "logic/engine/machine.hpp"

namespace queens::logic {

/// For calling a term such as `(a, b ; c)`. Returns the goal `'$;,___'(a, b, c)`, of a predicate
/// that has the clause `'$;,___'(A, B, C) :- (A, B ; C)`. Each shape is compiled only once.
///
/// For a term without end, or with a number among its goals, it returns a goal that throws the
/// error.
Cell as_predicate_call(Machine& machine, Cell term);

}  // namespace queens::logic
