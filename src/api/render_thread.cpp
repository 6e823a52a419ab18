#include "api/render_thread.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

#include "cloth/error.hpp"
#include "core/processor.hpp"
#include "render/gl/headless_context.hpp"
#include "render/renderer.hpp"

namespace cloth {
namespace {

class RenderThread {
 public:
  RenderThread() {
    std::thread([this] { serve(); }).detach();
  }

  Image draw(const Frame& frame, const View& view, glm::ivec2 size) {
    // The driver's threads, like ours, do not come along, and it would wait for them for ever.
    if (processId() != process_) {
      throw SystemError(
          "a process that was forked after a picture was rendered can render only depth; start it by "
          "spawning");
    }
    std::packaged_task<Image()> job([&] {
      if (!studio_) studio_ = std::make_unique<Studio>();
      studio_->renderer.setFrame(frame);
      studio_->renderer.draw(view, size);
      return studio_->renderer.canvas().read();
    });
    std::future<Image> picture = job.get_future();
    {
      const std::scoped_lock lock(mutex_);
      jobs_.push_back(std::move(job));
    }
    hasJobs_.notify_one();
    return picture.get();
  }

 private:
  struct Studio {
    HeadlessContext context;
    Renderer renderer;
  };

  [[noreturn]] void serve() {
    for (;;) {
      std::unique_lock lock(mutex_);
      hasJobs_.wait(lock, [this] { return !jobs_.empty(); });
      std::packaged_task<Image()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
    }
  }

  const long process_ = processId();
  std::mutex mutex_;
  std::condition_variable hasJobs_;
  std::deque<std::packaged_task<Image()>> jobs_;
  std::unique_ptr<Studio> studio_;
};

}  // namespace

Image drawOnRenderThread(const Frame& frame, const View& view, glm::ivec2 size) {
  // It is never destroyed, since the driver may be gone before our destructors run.
  static auto* const thread = new RenderThread;
  return thread->draw(frame, view, size);
}

}  // namespace cloth
