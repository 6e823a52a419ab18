// All threading. No result may depend on the number of threads: sums are taken over fixed blocks, in order.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cloth {

/// Work is counted in particles of a light kernel. A thread that gets less than this costs more than it
/// saves.
inline constexpr int kLeastWorkOfThread = 6000;

/// Limits the threads that parallelFor uses, for the whole process; 0 is all cores. Tests lower `leastWork`,
/// to share out small scenes.
void setThreadCount(int count, int leastWork = kLeastWorkOfThread);

/// How many threads a job of this size gets.
int threadsFor(std::int64_t work);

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

void runBlocks(int blocks, std::int64_t work, Balance balance, void (*run)(const void* body, int block),
               const void* body);

/// Calls body(block) for each block in [0, blocks). `work` is that of the whole job: small jobs stay on this
/// thread.
template <typename Body>
void parallelFor(int blocks, std::int64_t work, const Body& body, Balance balance = Balance::Uneven) {
  runBlocks(
      blocks, work, balance,
      [](const void* erased, int block) { (*static_cast<const Body*>(erased))(block); }, &body);
}

}  // namespace cloth
