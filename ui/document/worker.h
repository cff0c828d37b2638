#pragma once

#include <QObject>
#include <QPointer>

#include <QFutureWatcher>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

#include "core/base/io/progress.h"

namespace nodescope {

/// Runs slow work on a thread of its own. Only the newest request counts: it replaces a waiting one and cancels the
/// running one. Its functions and signals belong to the UI thread.
class Worker : public QObject {
  Q_OBJECT

 public:
  Worker();
  /// Cancels, and waits for the thread.
  ~Worker() override;

  /// Calls `work(progress)` in the background, and then `done(result)` on the UI thread, unless the request has been
  /// replaced or cancelled or the receiver is gone.
  template <class Work, class Receive>
  void run(const QString& title, QObject* receiver, Work work, Receive done) {
    submit(title, receiver, [work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
      return [done, result = work(progress)]() mutable { done(std::move(result)); };
    });
  }
  void cancel();
  /// The same without `cancelled`, for work that is no longer wanted.
  void abandon();

  bool busy() const { return current_ != nullptr; }
  const QString& task() const { return task_; }
  /// Of the task, from 0 to 1.
  float share() const { return share_; }

 signals:
  /// It has started, moved on or stopped.
  void changed();
  void cancelled();
  /// The work threw, as when memory runs out.
  void failed(const QString& message);

 private:
  using Delivery = std::function<void()>;
  using Job = std::function<Delivery(const Progress&)>;
  struct Request {
    std::atomic<bool> cancelled = false;
    std::atomic<bool> reportQueued = false;
  };

  void submit(const QString& title, QObject* receiver, Job job);
  Delivery perform(const Job& job, const std::shared_ptr<Request>& request);
  void deliver();
  void report(const std::shared_ptr<Request>& request, std::string_view task, float share);

  std::shared_ptr<Request> current_;
  QPointer<QObject> receiver_;
  QString task_;
  float share_ = 0;

  QFutureWatcher<Delivery> watcher_;
  QThreadPool pool_;
};

}  // namespace nodescope
