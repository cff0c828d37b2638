#include "ui/document/worker.h"

#include <QTimer>
#include <QtConcurrentRun>
#include <utility>

#include "ui/conversions.h"

namespace nodescope {

Worker::Worker() {
  pool_.setMaxThreadCount(1);
  connect(&watcher_, &QFutureWatcherBase::finished, this, &Worker::deliver);
}

Worker::~Worker() {
  if (current_) current_->cancelled = true;
  pool_.waitForDone();
}

void Worker::cancel() {
  if (!current_) return;
  abandon();
  emit cancelled();
}

void Worker::abandon() {
  if (!current_) return;
  std::exchange(current_, nullptr)->cancelled = true;
  emit changed();
}

void Worker::submit(const QString& title, QObject* receiver, Job job) {
  if (current_) current_->cancelled = true;
  current_ = std::make_shared<Request>();
  receiver_ = receiver;
  task_ = title;
  share_ = 0;
  watcher_.setFuture(QtConcurrent::run(&pool_, &Worker::perform, this, std::move(job), current_));
  emit changed();
}

Worker::Delivery Worker::perform(const Job& job, const std::shared_ptr<Request>& request) {
  const Progress progress{[&](std::string_view task, float share) { report(request, task, share); },
                          &request->cancelled};
  try {
    progress.checkCancelled();
    return job(progress);
  } catch (const Cancelled&) {
    return {};
  } catch (const std::bad_alloc&) {
    return [this] { emit failed(tr("there is not enough memory for this")); };
  } catch (const std::exception& failure) {
    return [this, message = toQt(failure.what())] { emit failed(message); };
  }
}

void Worker::deliver() {
  // Taken even if it is no longer wanted, or it would stay in memory until the next request.
  const Delivery delivery = watcher_.future().takeResult();
  if (!current_) return;
  current_ = nullptr;
  emit changed();
  if (receiver_ && delivery) delivery();
}

void Worker::report(const std::shared_ptr<Request>& request, std::string_view task, float share) {
  // Reports come from inner loops, which must not flood the UI thread.
  constexpr int kMillisecondsBetweenReports = 30;
  if (request->reportQueued.exchange(true)) return;
  QMetaObject::invokeMethod(this, [this, request, text = toQt(task), share] {
    QTimer::singleShot(kMillisecondsBetweenReports, this, [request] { request->reportQueued = false; });
    if (request != current_) return;
    task_ = text;
    share_ = share;
    emit changed();
  });
}

}  // namespace nodescope
