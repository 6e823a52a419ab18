// What threads need of the processor and the system, which differs from one platform to the next.
#pragma once

namespace cloth {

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

/// Tells the core that this thread is in a loop that only waits.
void pauseProcessor();

/// How many cores this thread may run on.
int usableCores();

long processId();

}  // namespace cloth
