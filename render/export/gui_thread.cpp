#include "render/export/gui_thread.h"

#include <QCoreApplication>
#include <QThread>
#include <future>
#include <memory>

namespace nodescope {

void onGuiThread(const std::function<void()>& step, const Progress& progress) {
  constexpr std::chrono::milliseconds kBetweenChecks(10);
  if (QThread::currentThread() == qApp->thread()) return step();

  const auto task = std::make_shared<std::packaged_task<void()>>(step);
  const auto taken = std::make_shared<std::atomic<bool>>(false);
  std::future<void> done = task->get_future();
  QMetaObject::invokeMethod(qApp, [task, taken] {
    if (!taken->exchange(true)) (*task)();
  });
  while (done.wait_for(kBetweenChecks) != std::future_status::ready) {
    if (progress.cancelled != nullptr && *progress.cancelled && !taken->exchange(true)) throw Cancelled();
  }
  done.get();
}

}  // namespace nodescope
