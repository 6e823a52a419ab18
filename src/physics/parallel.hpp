// All threading. Work is split into blocks that never depend on the number of threads, so neither do results.
#pragma once

#include <cstddef>

namespace cloth {

/// Limits the threads that parallelFor uses, for the whole process; 0 is all cores.
void setThreadCount(int count);

/// While one lives, this thread treats denormal numbers as zero: they are slow, and decaying motion makes
/// them.
class FlushDenormals {
 public:
  FlushDenormals();
  ~FlushDenormals();
  FlushDenormals(const FlushDenormals&) = delete;
  FlushDenormals& operator=(const FlushDenormals&) = delete;

 private:
  unsigned long long saved_ = 0;
};

/// At least `count` floats on a cache line, with any contents, that are this thread's until its next call.
float* threadScratch(std::size_t count);

void runBlocks(int blocks, int particles, void (*run)(const void* body, int block), const void* body);

/// Calls body(block) for each block in [0, blocks). `particles` is the size of the whole job, in particles
/// of a light kernel: small jobs stay on this thread.
template <typename Body>
void parallelFor(int blocks, int particles, const Body& body) {
  runBlocks(
      blocks, particles, [](const void* erased, int block) { (*static_cast<const Body*>(erased))(block); },
      &body);
}

}  // namespace cloth
