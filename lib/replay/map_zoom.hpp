#pragma once

#include "replay/map_layout.hpp"

namespace queens::detail {

enum class Zoom {
  in,      ///< To fewer of a large family, or else one level down.
  out,     ///< The reverse.
  reveal,  ///< To the nearest window that shows the target.
};

/// The window that follows the view's. The walker stands at the root.
MapWindow zoomed(TreeWalker& walker, const MapView& view, Zoom zoom, const Route& target);

}  // namespace queens::detail
