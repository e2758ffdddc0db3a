#pragma once

#include "formulations/any_square.hpp"
#include "formulations/column_by_column.hpp"
#include "formulations/complete.hpp"
#include "lab/search/trace_writer.hpp"
#include "queens/search/engine.hpp"

/// The loops that take nearly all of a run's time. They are compiled apart, and for speed, so that
/// the rest of what a browser has to download can be compiled for size.
namespace queens {

extern template void search::Engine<detail::SafeRows>::advance(Budget, search::Observer&&);
extern template void search::Engine<detail::SafeRows>::advance(
    Budget, queens::detail::TraceWriter<queens::detail::SafeRows>&);
extern template void search::Engine<detail::NextColumn>::advance(Budget, search::Observer&&);
extern template void search::Engine<detail::AnySquare>::advance(Budget, search::Observer&&);
extern template void search::Engine<detail::Complete>::advance(Budget, search::Observer&&);

}  // namespace queens
