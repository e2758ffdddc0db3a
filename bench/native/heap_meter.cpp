#include "heap_meter.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

// Off in the timed runs, so that metering does not slow the baseline's many allocations.
bool metering = false;
std::ptrdiff_t live = 0;
std::ptrdiff_t peak = 0;

std::ptrdiff_t size_of(void* block) {
  return static_cast<std::ptrdiff_t>(malloc_usable_size(block));
}

}  // namespace

HeapMeter::HeapMeter() {
  live = peak = 0;
  metering = true;
}

HeapMeter::~HeapMeter() {
  metering = false;
}

std::ptrdiff_t HeapMeter::peak_bytes() {
  return peak;
}

void* operator new(std::size_t size) {
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  if (metering) {
    live += size_of(block);
    peak = std::max(peak, live);
  }
  return block;
}

void operator delete(void* block) noexcept {
  if (metering) live -= size_of(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
  operator delete(block);
}
