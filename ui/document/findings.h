#pragma once

#include <QStringList>

#include "core/model/navigation_system.h"
#include "ui/document/worker.h"

namespace nodescope {

/// What is wrong with the shown system, and what the user does not want to hear of.
class Findings : public QObject {
  Q_OBJECT

 public:
  /// In the background.
  void check(SystemPtr system);
  /// None until the checks have finished.
  const std::optional<std::vector<Finding>>& all() const { return all_; }
  Worker& checker() { return checker_; }

  /// See `findingKey`.
  const QStringList& silenced() const { return silenced_; }
  void setSilenced(QStringList keys);

 signals:
  void changed();
  void silencedChanged();

 private:
  std::optional<std::vector<Finding>> all_;
  QStringList silenced_;
  Worker checker_;
};

}  // namespace nodescope
