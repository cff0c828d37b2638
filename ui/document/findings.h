#pragma once

#include <QStringList>

#include "core/model/cause.h"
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
  /// The same by their causes; empty until then.
  const std::vector<Cause>& causes() const { return causes_; }
  Worker& checker() { return checker_; }
  /// For trying fixes.
  Worker& fixer() { return fixer_; }

  /// See `findingKey`.
  const QStringList& silenced() const { return silenced_; }
  bool isSilenced(const Finding& finding) const;
  /// Whether all its effects are.
  bool isSilenced(const Cause& cause) const;
  void setSilenced(QStringList keys);

  /// The problem that a change was made to fix; empty for any other change. No project keeps it.
  std::string purposeOf(const Change& change) const;
  void notePurpose(const Change& change, std::string problem) { purposes_[change.describe()] = std::move(problem); }

 signals:
  void changed();
  void silencedChanged();

 private:
  std::optional<std::vector<Finding>> all_;
  std::vector<Cause> causes_;
  QStringList silenced_;
  std::map<std::string, std::string> purposes_;
  Worker checker_;
  Worker fixer_;
};

}  // namespace nodescope
