// All threading. No result may depend on the number of threads: sums are taken over fixed blocks, in order.
// The threads are those of the ThreadPool::Scope that the Engine opens. Outside one, all runs on the caller.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/processor.hpp"
#include "core/thread_pool.hpp"

namespace cloth {

/// How many threads a job of this size gets.
int threadsFor(std::int64_t work);

/// At least `count` floats on a cache line, with any contents, that are this thread's until its next call.
float* threadScratch(std::size_t count);

void runParallelJob(const ParallelJob& job, std::int64_t work);

/// Calls body(block) for each block in [0, blocks). `work` is that of the whole job: small jobs stay on this
/// thread. Jobs of as many blocks give each thread much the same ones, so it finds their data in its cache.
/// Blocks may run one after another, so none may wait for another.
template <typename Body>
void parallelFor(int blocks, std::int64_t work, const Body& body) {
  const auto run = [](const void* erased, int block) { (*static_cast<const Body*>(erased))(block); };
  runParallelJob({blocks, run, &body}, work);
}

}  // namespace cloth
