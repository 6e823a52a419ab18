#include "core/parallel.hpp"

#include <algorithm>

#include "core/field.hpp"
#include "core/thread_own.hpp"

namespace cloth {

int threadsFor(std::int64_t work) {
  const ThreadPool* pool = ThreadPool::current();
  return pool != nullptr ? pool->threadsFor(work) : 1;
}

float* threadScratch(std::size_t count) {
  auto& scratch = threadOwn<Field>();
  if (scratch.size() < count) scratch = Field(count);
  return scratch.data();
}

void runParallelJob(const ParallelJob& job, std::int64_t work) {
  const FlushDenormals flush;
  const int threads = std::min(job.blocks, threadsFor(work));
  if (threads > 1 && ThreadPool::current()->tryRun(job, threads)) return;
  for (int block = 0; block < job.blocks; ++block) job.run(job.body, block);
}

}  // namespace cloth
