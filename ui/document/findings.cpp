#include "ui/document/findings.h"

namespace nodescope {

void Findings::check(SystemPtr system) {
  all_.reset();
  emit changed();
  checker_.run(
      tr("Checking"), this,
      [system = std::move(system)](const Progress& progress) { return system->findings(progress); },
      [this](std::vector<Finding> found) {
        all_ = std::move(found);
        emit changed();
      });
}

void Findings::setSilenced(QStringList keys) {
  if (std::exchange(silenced_, std::move(keys)) != silenced_) emit silencedChanged();
}

}  // namespace nodescope
