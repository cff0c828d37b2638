#include "core/model/cause.h"

#include <algorithm>
#include <map>

#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

void unfold(std::span<const Finding> findings, std::vector<const Finding*>& all) {
  for (const Finding& finding : findings) {
    all.push_back(&finding);
    unfold(finding.more, all);
  }
}

}  // namespace

std::vector<Cause> groupByCause(std::span<const Finding> findings) {
  std::vector<const Finding*> all;
  unfold(findings, all);
  std::ranges::stable_sort(all, {}, [](const Finding* each) { return std::pair(each->severity, -each->weight); });
  std::vector<Cause> causes;
  std::map<std::string_view, std::size_t> placeOf;
  for (const Finding* finding : all) {
    const Blame& blame = finding->blame;
    const std::size_t place =
        blame.key.empty() ? causes.size() : placeOf.try_emplace(blame.key, causes.size()).first->second;
    if (place == causes.size()) {
      causes.push_back({blame.key.empty() ? Blame{{}, finding->message, finding->item, finding->position} : blame,
                        finding->severity});
    }
    std::vector<Finding>& effects = causes[place].effects;
    effects.insert(blame.isRoot ? effects.begin() : effects.end(), *finding)->more.clear();
  }
  return causes;
}

Overlay drawCause(const Cause& cause) {
  Overlay overlay;
  for (const Finding& effect : cause.effects) {
    // A link's way back would be drawn over it.
    const bool coversRoot = &effect != &cause.root() && effect.bounds == cause.root().bounds;
    if (!coversRoot) overlay.append(effect.overlay);
  }
  if (cause.effects.size() > 1) addKey(overlay, {"Also affected", colours::kWarning, MarkerShape::Disc});
  if (cause.blame.key.empty() || !cause.blame.culprit) return overlay;
  const Mark mark{colours::kHighlight};
  overlay.markers.push_back({cause.blame.position, MarkerShape::Ring, 32, mark});
  // Labels that come first get their room first.
  overlay.labels.insert(overlay.labels.begin(), {cause.blame.position, "the cause", mark});
  addKey(overlay, {"The cause", colours::kHighlight, MarkerShape::Ring});
  return overlay;
}

}  // namespace nodescope
