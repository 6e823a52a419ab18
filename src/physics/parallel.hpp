// All threading. No result may depend on the number of threads: sums are taken over fixed blocks, in order.
#pragma once

#include <cstddef>

namespace cloth {

/// Limits the threads that parallelFor uses, for the whole process; 0 is all cores.
void setThreadCount(int count);

/// How many threads a job of this size gets.
int threadsFor(int particles);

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

/// Blocks that cost the same go to the same thread each time, and so find their data in its cache.
enum class Balance { Even, Uneven };

void runBlocks(int blocks, int particles, Balance balance, void (*run)(const void* body, int block),
               const void* body);

/// Calls body(block) for each block in [0, blocks). `particles` is the size of the whole job, in particles
/// of a light kernel: small jobs stay on this thread.
template <typename Body>
void parallelFor(int blocks, int particles, const Body& body, Balance balance = Balance::Uneven) {
  runBlocks(
      blocks, particles, balance,
      [](const void* erased, int block) { (*static_cast<const Body*>(erased))(block); }, &body);
}

}  // namespace cloth
