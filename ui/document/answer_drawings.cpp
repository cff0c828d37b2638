#include "ui/document/answer_drawings.h"

namespace nodescope {

void AnswerDrawings::set(const QObject* panel, Highlight highlight, StepPlayer* player) {
  std::erase_if(drawings_, [panel](const Entry& entry) { return entry.panel == panel; });
  if (highlight.overlay) drawings_.push_back({panel, std::move(highlight), player});
  leads_ = shown().overlay && !shown().overlay->bounds().empty();
  setWalk(drawings_.empty() ? nullptr : drawings_.back().player);
  emit changed();
}

void AnswerDrawings::leaveWalk() {
  if (!walk_) return;
  set(drawings_.back().panel, {});
}

void AnswerDrawings::setWalk(StepPlayer* player) {
  if (player != nullptr && player->gameClock() == nullptr) player = nullptr;
  if (player == nullptr && !walk_) return;
  if (player != walk_) {
    if (walk_) {
      disconnect(walk_, nullptr, this, nullptr);
      walk_->setPlaying(false);
    }
    walk_ = player;
    if (walk_) connect(walk_, &StepPlayer::stateChanged, this, &AnswerDrawings::walkChanged);
  }
  emit walkChanged();
}

void AnswerDrawings::giveWay() {
  if (std::exchange(leads_, false)) emit changed();
}

void AnswerDrawings::clear() {
  drawings_.clear();
  leads_ = false;
  setWalk(nullptr);
}

}  // namespace nodescope
