#include "core/model/search_drawing.h"

#include <fmt/format.h>

#include <unordered_map>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

Drawing drawSearch(std::span<const SearchStep> search, const SearchLook& look, std::string verdict) {
  Drawing drawing;
  Overlay& overlay = drawing.overlay;
  const auto last =
      static_cast<PlaybackPosition>(std::ranges::count(search, SearchStep::Kind::Taken, &SearchStep::kind) + 1);
  struct Shown {
    std::size_t marker = 0;
    std::size_t line = 0;
  };
  std::unordered_map<std::uint32_t, Shown> shown;
  PlaybackPosition now = 0;
  for (auto step = search.begin(); step != search.end(); ++step) {
    const Vec3 position = look.position(step->node);
    const bool taken = step->kind == SearchStep::Kind::Taken;
    if (taken) ++now;
    if (const auto before = shown.find(step->node); before != shown.end()) {
      overlay.markers[before->second.marker].mark.until = now;
      overlay.lines[before->second.line].mark.until = now;
    }
    // The taken nodes outlast the search, to show how far it got.
    const Mark mark{.colour = taken ? colours::kInfo : colours::kWarning, .from = now, .until = taken ? kNever : last};
    shown[step->node] = {overlay.markers.size(), overlay.lines.size()};
    overlay.markers.push_back({position, taken ? MarkerShape::Disc : MarkerShape::Ring, taken ? 11.0F : 16.0F, mark});
    overlay.lines.push_back({look.position(step->parent), position, 2.5F, false, mark});
    overlay.lines.back().mark.until = last;
    if (!taken) continue;

    const Mark current{.colour = colours::kHighlight, .from = now, .until = now + 1};
    overlay.markers.push_back({position, MarkerShape::Ring, 24, current});
    overlay.labels.push_back({position, fmt::format("{:.0f} + {:.0f}", step->cost, step->estimate), current});
    std::size_t opened = 0;
    std::size_t improved = 0;
    for (auto next = step + 1; next != search.end() && next->kind != SearchStep::Kind::Taken; ++next) {
      ++(next->kind == SearchStep::Kind::Opened ? opened : improved);
    }
    std::string caption = fmt::format("Takes {}: cost {:.0f} so far, about {:.0f} to go.", look.name(step->node),
                                      step->cost, step->estimate);
    if (opened > 0) caption += fmt::format(" Opens {}.", counted(opened, "neighbour"));
    if (improved > 0) caption += fmt::format(" Finds a cheaper way to {}.", counted(improved, "neighbour"));
    drawing.steps.push_back(std::move(caption));
  }
  overlay.keys = {{"Taken by the search", colours::kInfo, MarkerShape::Disc},
                  {"Open: next in line", colours::kWarning, MarkerShape::Ring}};
  drawing.steps.push_back(std::move(verdict));
  return drawing;
}

}  // namespace nodescope
