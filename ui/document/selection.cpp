#include "ui/document/selection.h"

#include <algorithm>

namespace nodescope {

void Selection::follow(SystemPtr system, bool draft) {
  system_ = std::move(system);
  draft_ = draft;
  hover_ = {};
  findKeys();
}

void Selection::reset(SystemPtr system) {
  keys_.clear();
  follow(std::move(system), false);
}

Inspected Selection::inspect(Item item) const {
  if (!item || !system_) return {};
  return {item, std::make_shared<const Answer>(system_->inspect(item))};
}

void Selection::findKeys() {
  selected_.clear();
  for (const ItemKey& key : keys_) {
    if (const Item item = system_->find(key); item && !contains(item)) selected_.push_back(inspect(item));
  }
  drawAll();
  inspectCurrentClosely();
}

void Selection::drawAll() {
  step_ = kEndOfPlayback;
  together_ = nullptr;
  if (selected_.size() < 2) return;
  const auto overlay = std::make_shared<Overlay>();
  for (const Inspected& each : selected_) overlay->append(each.answer->drawing.overlay);
  together_ = overlay;
}

void Selection::inspectCurrentClosely() {
  inspector_.abandon();
  if (selected_.empty() || draft_) return;
  inspector_.run(
      tr("Inspecting"), this,
      [system = system_, item = current().item](const Progress& progress) {
        return system->inspectClosely(item, progress);
      },
      [this](std::optional<Answer> answer) {
        if (!answer) return;
        selected_.back().answer = std::make_shared<const Answer>(std::move(*answer));
        drawAll();
        emit inspectedClosely();
        emit stepChanged();
      });
}

bool Selection::contains(Item item) const {
  return std::ranges::count(selected_, item, &Inspected::item) > 0;
}

Highlight Selection::highlight() const {
  return together_ ? Highlight{together_} : highlightOf(current().answer, step_);
}

void Selection::set(std::vector<Inspected> selected) {
  const bool same = std::ranges::equal(selected, selected_, {}, &Inspected::item, &Inspected::item);
  keys_.clear();
  for (const Inspected& each : selected) {
    if (auto key = system_->keyOf(each.item)) keys_.push_back(std::move(*key));
  }
  if (!same) {
    selected_ = std::move(selected);
    drawAll();
    inspectCurrentClosely();
  }
  emit chosen();
  if (!same) emit changed();
}

void Selection::select(Item item) {
  // Beside a draft, panels still list the items of the system before it.
  if (system_ && !draft_) set(item ? std::vector{inspect(item)} : std::vector<Inspected>());
}

void Selection::toggle(Item item) {
  if (!item || draft_) return;
  std::vector<Inspected> selected = selected_;
  if (std::erase_if(selected, [item](const Inspected& each) { return each.item == item; }) == 0)
    selected.push_back(inspect(item));
  set(std::move(selected));
}

void Selection::selectAll(std::span<const Item> items) {
  if (!system_ || draft_) return;
  std::vector<Inspected> selected;
  for (const Item item : items) {
    if (std::ranges::count(selected, item, &Inspected::item) == 0) selected.push_back(inspect(item));
  }
  set(std::move(selected));
}

void Selection::selectKeys(std::vector<ItemKey> keys) {
  keys_ = std::move(keys);
  findKeys();
  emit chosen();
  emit changed();
}

void Selection::setStep(PlaybackPosition step) {
  if (std::exchange(step_, step) != step) emit stepChanged();
}

void Selection::hoverOver(const Pick& pick) {
  emit pointedAt(pick);
  if (pick.item == hover_.item) return;
  hover_ = inspect(pick.item);
  emit hoverChanged();
}

void Selection::clearHover() {
  if (std::exchange(hover_, {}).item) emit hoverChanged();
}

void Selection::click(const Pick& pick, Qt::KeyboardModifiers modifiers) {
  if (!system_) return;
  if (modifiers.testFlag(Qt::ControlModifier) && isNode(current().item)) {
    // The first node stays selected, so that it can be tried against one neighbour after another.
    if (isNode(pick.item) && pick.item != current().item) emit pairChosen(current().item, pick.item);
    return;
  }
  modifiers.testFlag(Qt::ShiftModifier) ? toggle(pick.item) : select(pick.item);
  emit picked(pick);
}

}  // namespace nodescope
