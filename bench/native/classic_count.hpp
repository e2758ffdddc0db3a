#pragma once

#include <cstdint>

/// All solutions. The types are those that JavaScript can call it with.
extern "C" double classic_count(unsigned n);
