#include "core/model/overlay/focus.h"

#include <algorithm>
#include <unordered_map>

#include "core/model/overlay/item_set.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

constexpr float kSubjectWeight = 2;
constexpr float kSubjectGrowth = 1.35F;
/// So that a number is not taken for that of an unnumbered node beside it.
constexpr float kUnnamedShrink = 0.55F;

/// The primitives whose items are wanted. A direction whose way back is not becomes the whole link.
template <class Wants>
Overlay extract(const Overlay& overlay, const Wants& wants) {
  Overlay part;
  std::unordered_map<std::uint32_t, std::uint32_t> newIndices;
  for (std::uint32_t index = 0; index < overlay.stagedLines.size(); ++index) {
    const StagedLine& line = overlay.stagedLines[index];
    if (!wants(line.item)) continue;
    newIndices[index] = static_cast<std::uint32_t>(part.stagedLines.size());
    StagedLine& copy = part.stagedLines.emplace_back(line);
    if (line.back == StagedLine::kNoWayBack || wants(overlay.stagedLines[line.back].item)) continue;
    copy.end = overlay.farEnd(line);
    copy.back = StagedLine::kNoWayBack;
  }
  for (StagedLine& line : part.stagedLines) {
    if (line.back != StagedLine::kNoWayBack) line.back = newIndices.at(line.back);
  }
  const auto copy = [&](const auto& from, auto& to) {
    std::ranges::copy_if(from, std::back_inserter(to), [&](const auto& each) { return wants(each.mark.item); });
  };
  copy(overlay.lines, part.lines);
  copy(overlay.boxes, part.boxes);
  copy(overlay.polygons, part.polygons);
  copy(overlay.markers, part.markers);
  copy(overlay.labels, part.labels);
  return part;
}

template <class Wants>
Overlay extractWithLayers(const Overlay& overlay, const Wants& wants) {
  Overlay part = extract(overlay, wants);
  part.layers = overlay.layers;
  std::ranges::copy_if(overlay.joins, std::back_inserter(part.joins), [&](const Join& join) {
    return wants(join.from) && wants(join.to) && (!join.link || wants(join.link));
  });
  return part;
}

/// The joins that the items are part of. For a link, that includes its way back.
std::vector<Join> joinsOf(const Overlay& overlay, const ItemSet& items) {
  std::vector<Join> found;
  ItemSet linkEnds;
  bool hasLinks = false;
  for (const Join& join : overlay.joins) {
    if (items.contains(join.link)) {
      hasLinks = true;
      linkEnds.insert(join.to);
    } else if (!items.contains(join.from) && !items.contains(join.to) && !items.contains(join.via)) {
      continue;
    }
    found.push_back(join);
  }
  if (!hasLinks) return found;
  const std::vector<Join> direct = found;
  for (const Join& join : overlay.joins) {
    const auto reverses = [&](const Join& each) {
      return items.contains(each.link) && each.from == join.to && each.to == join.from;
    };
    if (linkEnds.contains(join.from) && std::ranges::any_of(direct, reverses)) found.push_back(join);
  }
  return found;
}

ItemSet membersOf(std::span<const Join> joins, ItemSet members) {
  for (const Join& join : joins) {
    for (const Item item : {join.link, join.from, join.to, join.via}) members.insert(item);
  }
  return members;
}

struct LinkStates {
  LinkStates(const Overlay& overlay, const OverlayFilter& filter) {
    const auto isRejected = [&](const StagedLine& line) {
      return filter.position >= line.rejected || !filter.fits(line.hulls);
    };
    for (const StagedLine& line : overlay.stagedLines) {
      const StagedLine* back = line.back == StagedLine::kNoWayBack ? nullptr : &overlay.stagedLines[line.back];
      // A one-way link is clearer as one arrow than as two halves.
      const bool givesWay = isRejected(line) && back != nullptr && !isRejected(*back) && filter.stagesOf(*back) != 0;
      if (filter.stagesOf(line) != 0 && !givesWay) drawn.insert(line.item);
      if (isRejected(line)) rejected.insert(line.item);
    }
    for (const Line& line : overlay.lines) {
      if (filter.shows(line.mark)) drawn.insert(line.mark.item);
    }
  }

  ItemSet drawn;
  ItemSet rejected;
};

/// Shows the labels of `named` whatever the layers, the subjects' first since those get the free places.
void standOut(Overlay& focus, const ItemSet& subjects, const ItemSet& named) {
  std::erase_if(focus.labels, [&](const Label& label) { return !named.contains(label.mark.item); });
  std::stable_partition(focus.labels.begin(), focus.labels.end(),
                        [&](const Label& label) { return subjects.contains(label.mark.item); });
  for (Label& label : focus.labels) {
    label.onlyInFocus = false;
    label.mark.layer = kNoLayer;
    label.mark.kinds = 0;
    if (subjects.contains(label.mark.item)) label.mark.colour = colours::kHighlight;
  }
  for (Marker& marker : focus.markers) {
    if (subjects.contains(marker.mark.item)) marker.pixels *= kSubjectGrowth;
    if (marker.shape <= MarkerShape::Diamond && !named.contains(marker.mark.item)) marker.pixels *= kUnnamedShrink;
  }
  for (StagedLine& line : focus.stagedLines) line.weight = subjects.contains(line.item) ? kSubjectWeight : 1;
  for (Line& line : focus.lines) {
    line.pixels = std::max(line.pixels, 2.0F) * (subjects.contains(line.mark.item) ? kSubjectGrowth : 1);
  }
  for (Box& box : focus.boxes) box.onlyNear = false;
}

bool isNodeMark(const Mark& mark) {
  return mark.item.kind == ItemKind::Node || mark.item.kind == ItemKind::StoredNode;
}

/// With one node as the subject, the other nodes are the far ends of its links.
void tieLabelsToSubject(Overlay& focus, const ItemSet& subjects) {
  const auto isSubject = [&](const Label& label) {
    return isNodeMark(label.mark) && subjects.contains(label.mark.item);
  };
  if (std::ranges::count_if(focus.labels, isSubject) != 1) return;
  const Vec3 centre = std::ranges::find_if(focus.labels, isSubject)->position;
  for (Label& label : focus.labels) {
    if (isNodeMark(label.mark) && !isSubject(label)) label.linkedFrom = centre;
  }
}

}  // namespace

Overlay focusOf(const Overlay& overlay, std::span<const Item> items, const OverlayFilter& filter) {
  const ItemSet subjects(items);
  std::vector<Join> joins = joinsOf(overlay, subjects);
  const ItemSet members = membersOf(joins, subjects);
  const Overlay whole = extract(overlay, [&](Item item) { return members.contains(item); });
  const LinkStates links(whole, filter);

  // Areas that touch are neighbours even if the links between them are not drawn.
  std::erase_if(joins, [&](const Join& join) {
    return join.link && join.from.kind != ItemKind::Area && !links.drawn.contains(join.link) &&
           !subjects.contains(join.link);
  });
  const ItemSet shown = membersOf(joins, subjects);
  Overlay focus = extract(whole, [&](Item item) { return shown.contains(item); });

  // The labels say where a node really leads, and from where it can only be reached.
  ItemSet named = subjects;
  ItemSet sources;
  for (const Join& join : joins) {
    if (subjects.contains(join.link)) named.insert(join.via);
    if (links.rejected.contains(join.link) && !subjects.contains(join.link)) continue;
    named.insert(join.to);
    (join.link && !join.bothWays && subjects.contains(join.to) ? sources : named).insert(join.from);
  }
  for (Label& label : focus.labels) {
    if (!sources.contains(label.mark.item) || named.contains(label.mark.item)) continue;
    label.text.insert(0, "from ");
    named.insert(label.mark.item);
  }
  standOut(focus, subjects, named);
  tieLabelsToSubject(focus, subjects);
  return focus;
}

Overlay spotlightOf(const Overlay& overlay, const Turn& turn, const OverlayFilter& filter, Palette palette) {
  const ItemSet subjects(std::array{turn.node, turn.subject, turn.other});
  ItemSet members = subjects;
  if (turn.subject.kind == ItemKind::Link) {
    for (const Join& join : overlay.joins) {
      if (join.from == turn.node || (join.bothWays && join.to == turn.node)) members.insert(join.link);
      if (join.link == turn.subject) members.insert(join.via);
    }
  }
  Overlay spotlight = extract(overlay, [&](Item item) { return members.contains(item); });
  std::erase_if(spotlight.stagedLines, [&](const StagedLine& line) { return line.rejected <= turn.stageStart; });
  for (StagedLine& line : spotlight.stagedLines) {
    const auto isToCome = [&](PlaybackPosition verdict) {
      return verdict > filter.position && verdict <= turn.stageEnd;
    };
    const bool untested = isToCome(line.rejected) || std::ranges::any_of(line.reached, isToCome);
    line.style = untested && line.item != turn.subject ? LineStyle::Dashed : LineStyle::Solid;
    const char* state = line.style == LineStyle::Dashed    ? "Still to be tested"
                        : untested                         ? "Being tested"
                        : filter.position >= line.rejected ? "Rejected"
                                                           : "Passed this stage";
    const LegendKey key{state,
                        stageColour(filter.stagesOf(line), palette),
                        {},
                        line.style,
                        untested && line.item == turn.subject ? kSubjectWeight : 1};
    if (filter.stagesOf(line) != 0 && std::ranges::count(spotlight.keys, key) == 0) spotlight.keys.push_back(key);
    line.arrow = false;
    line.back = StagedLine::kNoWayBack;
  }
  std::ranges::sort(spotlight.keys, {}, &LegendKey::title);
  standOut(spotlight, subjects, subjects);
  return spotlight;
}

Overlay isolated(const Overlay& overlay, std::span<const Item> items) {
  const ItemSet subjects(items);
  const ItemSet members = membersOf(joinsOf(overlay, subjects), subjects);
  return extractWithLayers(overlay, [&](Item item) { return members.contains(item); });
}

Overlay without(const Overlay& overlay, std::span<const Item> items) {
  const ItemSet subjects(items);
  ItemSet gone = subjects;
  for (const Join& join : joinsOf(overlay, subjects)) {
    if (!subjects.contains(join.via)) gone.insert(join.link);
  }
  return extractWithLayers(overlay, [&](Item item) { return !gone.contains(item); });
}

}  // namespace nodescope
