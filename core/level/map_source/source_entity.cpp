#include "core/level/map_source/source_entity.h"

#include <fmt/format.h>

#include "core/base/io/text.h"

namespace nodescope {

void EntityNotes::add(const SourceEntity& about, std::string_view what) {
  constexpr std::size_t kMostNotes = 50;
  if (notes_.size() == kMostNotes) {
    ++untold_;
    return;
  }
  notes_.push_back(fmt::format("Entity {} of the source, {}, {}", about.number.value, about.entity.describe(), what));
}

void EntityNotes::appendTo(std::vector<std::string>& warnings) const {
  warnings.insert(warnings.end(), notes_.begin(), notes_.end());
  if (untold_ > 0) warnings.push_back(fmt::format("Not shown: {} on entities.", counted(untold_, "further note")));
}

std::string quotedPair(const Entity& entity, std::string_view key) {
  return fmt::format("{} \"{}\"", key, displayText(entity.text(key).substr(0, 64)));
}

}  // namespace nodescope
