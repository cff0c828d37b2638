#include "core/level/map_source/brush_transform.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr std::string_view kTransformKey = "zhlt_transform";

struct BrushTransform {
  double scale = 1;
  Exact3 offset{0};
};

std::optional<BrushTransform> parseTransform(std::string_view text) {
  std::vector<double> numbers;
  for (std::string_view word : split(text, " \t")) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const std::optional<double> number = parseNumber(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  if (numbers.size() == 1) return BrushTransform{numbers[0]};
  if (numbers.size() == 3) return BrushTransform{1, {numbers[0], numbers[1], numbers[2]}};
  if (numbers.size() == 4) return BrushTransform{numbers[0], {numbers[1], numbers[2], numbers[3]}};
  return std::nullopt;
}

/// Returns what is wrong, and then leaves the brushes as they are.
std::optional<std::string> transformAbout(const Exact3& centre, const BrushTransform& by, std::vector<Brush>& brushes) {
  if (by.scale <= 0) return "whose scale is not above 0";
  std::vector<Brush> changed = brushes;
  for (Brush& brush : changed) {
    const Bounds bounds = brush.solid.bounds();
    for (const Exact3 corner : {Exact3(bounds.low), Exact3(bounds.high)}) {
      const Exact3 place = centre + (corner - centre) * by.scale + by.offset;
      if (!glm::all(glm::lessThanEqual(glm::abs(place), Exact3{limits::kCoordinate})))
        return fmt::format("which takes a brush beyond the limit of {}", limits::kCoordinate);
    }
    brush.move(-centre);
    brush.scale(by.scale);
    if (brush.solid.empty()) return "which shrinks a brush to nothing";
    brush.move(centre + by.offset);
  }
  brushes = std::move(changed);
  return std::nullopt;
}

}  // namespace

void applyTransform(SourceEntity& source, EntityNotes& notes) {
  const std::string_view text = trimmed(source.entity.text(kTransformKey));
  if (text.empty() || source.brushes.empty()) return;
  const std::optional<BrushTransform> transform = parseTransform(text);
  const std::optional<std::string> fault = transform
                                               ? transformAbout(source.entity.origin(), *transform, source.brushes)
                                               : "which is not one, three or four numbers";
  if (fault) {
    notes.add(source, fmt::format("has {}, {}. Its brushes stay as they were drawn.",
                                  quotedPair(source.entity, kTransformKey), *fault));
  }
}

}  // namespace nodescope
