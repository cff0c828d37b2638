#include "ui/document/worker.h"

#include <utility>

#include "ui/conversions.h"

namespace nodescope {

Worker::Worker() : thread_([this] { serve(); }) {}

Worker::~Worker() {
  if (current_) current_->cancelled = true;
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Worker::cancel() {
  if (!current_) return;
  std::exchange(current_, nullptr)->cancelled = true;
  emit changed();
  emit cancelled();
}

void Worker::submit(const QString& title, QObject* receiver, Job job) {
  if (current_) current_->cancelled = true;
  current_ = std::make_shared<Request>();
  current_->job = std::move(job);
  receiver_ = receiver;
  task_ = title;
  share_ = 0;
  {
    const std::lock_guard lock(mutex_);
    waiting_ = current_;
  }
  wake_.notify_one();
  emit changed();
}

void Worker::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || waiting_; });
    if (stopping_) return;
    const std::shared_ptr<Request> request = std::exchange(waiting_, nullptr);
    lock.unlock();
    if (!request->cancelled) perform(request);
  }
}

void Worker::perform(const std::shared_ptr<Request>& request) {
  const Progress progress{[&](std::string_view task, float share) { report(request, task, share); },
                          &request->cancelled};
  Delivery deliver;
  try {
    deliver = request->job(progress);
  } catch (const Cancelled&) {
    return;
  } catch (const std::exception& failure) {
    deliver = [this, message = toQt(failure.what())] { emit failed(message); };
  }
  QMetaObject::invokeMethod(this, [this, request, deliver = std::move(deliver)] {
    if (request != current_) return;
    current_ = nullptr;
    emit changed();
    if (receiver_) deliver();
  });
}

void Worker::report(const std::shared_ptr<Request>& request, std::string_view task, float share) {
  // One report at a time, so that a tight loop cannot flood the UI thread.
  if (request->reportQueued.exchange(true)) return;
  QMetaObject::invokeMethod(this, [this, request, text = toQt(task), share] {
    request->reportQueued = false;
    if (request != current_) return;
    task_ = text;
    share_ = share;
    emit changed();
  });
}

}  // namespace nodescope
