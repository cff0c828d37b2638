#include "ui/document/systems.h"

#include <utility>

#include "core/model/presentation.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

std::vector<Change> changesOf(const SystemChanges& changes, const std::string& id) {
  const auto found = changes.find(id);
  return found == changes.end() ? std::vector<Change>() : found->second;
}

}  // namespace

Systems::Systems() {
  connect(&builder_, &Worker::cancelled, this, &Systems::giveUp);
  connect(&builder_, &Worker::failed, this, [this](const QString& cause) {
    giveUp();
    emit failed(cause);
  });
}

void Systems::reset(const Workspace& workspace) {
  builder_.cancel();
  undoTitle_.clear();
  previewing_ = false;
  wanted_ = shown_ = {};
  changes_ = settled_ = {};
  trails_.clear();
  all_.clear();
  revise(workspace);
}

bool Systems::revise(const Workspace& workspace) {
  if (std::exchange(level_, workspace.level) != level_) trails_.clear();
  const std::vector<SystemSlot> before = std::exchange(all_, workspace.systems);
  for (const SystemSlot& slot : all_) {
    if (slot.ready) trails_.insert_or_assign(slot.id, ChangeTrail(slot.ready));
  }
  if (!std::ranges::equal(before, all_, {}, &SystemSlot::id, &SystemSlot::id)) wanted_ = shown_ = {};
  const SystemPtr shown = upToDate(shown_.index);
  const SystemPtr companion = shown_.companion ? upToDate(*shown_.companion) : nullptr;
  if (shown && (companion || !shown_.companion)) {
    current_ = shown;
    companion_ = companion;
    return true;
  }
  refresh();
  return false;
}

void Systems::choose(std::size_t index) {
  if (index >= all_.size() || index == wanted_.index) return;
  wanted_.index = index;
  if (wanted_.companion == index) wanted_.companion.reset();
  emit choiceChanged();
  refresh();
}

void Systems::choose(std::string_view id) {
  choose(static_cast<std::size_t>(std::ranges::find(all_, id, &SystemSlot::id) - all_.begin()));
}

void Systems::setCompanion(std::optional<std::size_t> index) {
  wanted_.companion = index == wanted_.index ? std::nullopt : index;
  emit choiceChanged();
  refresh();
}

SystemPtr Systems::presented(std::optional<int> hull) const {
  SystemPtr system = hull ? current_->seenByHull(*hull) : nullptr;
  if (!system) system = current_;
  return companion_ ? shownWith(std::move(system), *companion_) : system;
}

void Systems::change(Change change, const QString& title) {
  if (std::exchange(previewing_, false)) changes_ = settled_;
  changes_[all_[shown_.index].id].push_back(std::move(change));
  undoTitle_ = title;
  refresh();
}

void Systems::preview(const std::optional<Change>& change) {
  changes_ = settled_;
  previewing_ = change.has_value();
  if (change) changes_[all_[shown_.index].id].push_back(*change);
  refresh();
}

void Systems::setChanges(SystemChanges changes) {
  changes_ = settled_ = std::move(changes);
  undoTitle_.clear();
  previewing_ = false;
  emit changesChanged();
  if (current_) refresh();
}

SystemPtr Systems::upToDate(std::size_t index) const {
  const auto trail = trails_.find(all_[index].id);
  const bool current = trail != trails_.end() && trail->second.changes() == changesOf(changes_, trail->first);
  return current ? trail->second.system() : nullptr;
}

void Systems::refresh() {
  if (!upToDate(wanted_.index)) return build(wanted_.index);
  if (wanted_.companion && !upToDate(*wanted_.companion)) return build(*wanted_.companion);
  publish();
  builder_.cancel();
}

void Systems::build(std::size_t index) {
  struct Built {
    Result<ChangeTrail> trail;
    std::vector<Error> failures;
  };
  const SystemSlot& slot = all_[index];
  const auto known = trails_.find(slot.id);
  const auto start = known == trails_.end() ? std::nullopt : std::optional(known->second);
  builder_.run(
      toQt(slot.title), this,
      [slot, start, changes = changesOf(changes_, slot.id)](const Progress& progress) {
        std::vector<Error> failures;
        Result<ChangeTrail> trail = catchErrors([&] {
          return (start ? *start : ChangeTrail(slot.build(progress).value())).with(changes, failures, progress);
        });
        return Built{std::move(trail), std::move(failures)};
      },
      [this, id = slot.id](Built built) {
        if (!built.trail) {
          giveUp();
          return emit failed(toQt(built.trail.error().message()));
        }
        changes_[id] = built.trail->changes();
        if (changes_[id].empty()) changes_.erase(id);
        trails_.insert_or_assign(id, std::move(*built.trail));
        refresh();
        if (!built.failures.empty() && !previewing_) emit failed(toQt(built.failures.back().message()));
      });
}

void Systems::publish() {
  const bool another = std::exchange(shown_, wanted_).index != wanted_.index;
  const SystemPtr before = std::exchange(current_, upToDate(shown_.index));
  const SystemPtr companionBefore = std::exchange(companion_, shown_.companion ? upToDate(*shown_.companion) : nullptr);
  if (another) {
    emit switched();
  } else if (before != current_ || companionBefore != companion_) {
    emit revised();
  }
  const QString title = std::exchange(undoTitle_, {});
  if (previewing_ || settled_ == changes_) return;
  const SystemChanges earlier = std::exchange(settled_, changes_);
  if (!title.isEmpty()) emit changeMade(earlier, title);
  emit changesChanged();
}

void Systems::giveUp() {
  wanted_ = shown_;
  changes_ = settled_;
  undoTitle_.clear();
  previewing_ = false;
  emit choiceChanged();
}

}  // namespace nodescope
