#include "lab/search/search_loops.hpp"

namespace queens {

template void search::Engine<detail::SafeRows>::advance(Budget, search::Observer&&);
template void search::Engine<detail::SafeRows>::advance(
    Budget, queens::detail::TraceWriter<queens::detail::SafeRows>&);
template void search::Engine<detail::NextColumn>::advance(Budget, search::Observer&&);
template void search::Engine<detail::AnySquare>::advance(Budget, search::Observer&&);
template void search::Engine<detail::Complete>::advance(Budget, search::Observer&&);

}  // namespace queens
