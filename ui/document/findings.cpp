#include "ui/document/findings.h"
#include "core/workspace/project.h"
#include "ui/conversions.h"

namespace nodescope {

void Findings::check(SystemPtr system) {
  all_.reset();
  causes_.clear();
  emit changed();
  checker_.run(
      tr("Checking"), this,
      [system = std::move(system)](const Progress& progress) { return system->findings(progress); },
      [this](std::vector<Finding> found) {
        causes_ = groupByCause(found);
        all_ = std::move(found);
        emit changed();
      });
}

bool Findings::isSilenced(const Finding& finding) const {
  return silenced_.contains(toQt(findingKey(finding)));
}

bool Findings::isSilenced(const Cause& cause) const {
  return std::ranges::all_of(cause.effects, [this](const Finding& effect) { return isSilenced(effect); });
}

void Findings::setSilenced(QStringList keys) {
  if (std::exchange(silenced_, std::move(keys)) != silenced_) emit silencedChanged();
}

std::string Findings::purposeOf(const Change& change) const {
  const auto found = purposes_.find(change.describe());
  return found == purposes_.end() ? "" : found->second;
}

}  // namespace nodescope
