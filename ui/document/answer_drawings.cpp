#include "ui/document/answer_drawings.h"

namespace nodescope {

void AnswerDrawings::set(const QObject* panel, Highlight highlight) {
  std::erase_if(drawings_, [panel](const auto& entry) { return entry.first == panel; });
  if (highlight.overlay) drawings_.emplace_back(panel, std::move(highlight));
  leads_ = shown().overlay && !shown().overlay->bounds().empty();
  emit changed();
}

void AnswerDrawings::giveWay() {
  if (std::exchange(leads_, false)) emit changed();
}

void AnswerDrawings::clear() {
  drawings_.clear();
  leads_ = false;
}

}  // namespace nodescope
