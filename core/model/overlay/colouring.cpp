#include "core/model/overlay/colouring.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "core/base/graph/strong_components.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

constexpr std::array<std::uint32_t, 7> kIslandColours{0x4E9FE5, 0xF28E2B, 0x59C14F, 0xE15799,
                                                      0xEDC948, 0x9C7BEA, 0x46C7C2};

constexpr float kExceptionWeight = 1.4F;

bool isPlace(Item item) {
  return item.kind == ItemKind::Node || item.kind == ItemKind::StoredNode || item.kind == ItemKind::Area;
}

bool holdsLinks(const Overlay& overlay, LayerIndex layer) {
  return layer != kNoLayer && overlay.layers[layer].role == LayerRole::Links;
}

/// The layers whose colours a colouring replaces.
LayerSet linkLayersOf(const Overlay& overlay) {
  LayerSet set = 0;
  for (LayerIndex index = 0; std::size_t{index} < overlay.layers.size(); ++index) {
    const Layer& layer = overlay.layers[index];
    if (layer.role == LayerRole::Links || layer.role == LayerRole::Stage || layer.role == LayerRole::Outcome ||
        (set & setOf(layer.parent)) != 0) {
      set |= setOf(index);
    }
  }
  return set;
}

class Recolourer {
 public:
  Recolourer(Overlay& overlay, const Colouring& colouring)
      : overlay_(overlay), colouring_(colouring), replaced_(linkLayersOf(overlay)), firstRow_(overlay.layers.size()) {
    for (Layer row : colouring.rows) {
      row.role = LayerRole::Colouring;
      overlay.addLayer(std::move(row));
    }
  }

  void recolourLines() {
    std::vector<Line> lines;
    for (Line& line : overlay_.lines) {
      if (!holdsLinks(overlay_, line.mark.layer)) {
        if (line.mark.item.kind == ItemKind::Area) tint(line.mark);
        lines.push_back(line);
      } else if (overlay_.layers[line.mark.layer].shownAtFirst) {
        addLink(line, lines);
      }
    }
    for (const StagedLine& line : overlay_.stagedLines) {
      if (line.reached.back() == kNever) continue;
      const bool returns =
          line.back != StagedLine::kNoWayBack && overlay_.stagedLines[line.back].reached.back() != kNever;
      const std::optional<std::size_t> row = colouring_.rowOf(line.item);
      // Each direction is half of the link, unless the other one is gone or hidden.
      const auto backRow = returns ? colouring_.rowOf(overlay_.stagedLines[line.back].item) : std::nullopt;
      const bool whole = !backRow || (row != backRow && !colouring_.rows[*backRow].shownAtFirst);
      addLink({line.start,
               whole ? overlay_.farEnd(line) : line.end,
               2 * line.weight,
               line.back == StagedLine::kNoWayBack ? line.arrow : whole,
               {.hulls = line.hulls, .item = line.item, .kinds = line.kinds},
               line.style},
              lines);
    }
    // Later rows are the exceptions, and lie on top.
    std::ranges::stable_sort(lines, {}, [this](const Line& line) {
      return line.mark.layer == kNoLayer || line.mark.layer < firstRow_ ? 0 : line.mark.layer;
    });
    overlay_.lines = std::move(lines);
    overlay_.stagedLines.clear();
  }

  void tint(Mark& mark) {
    const std::optional<std::size_t> row = isPlace(mark.item) ? colouring_.rowOf(mark.item) : std::nullopt;
    if (isPlace(mark.item)) (row ? tinted_ : untinted_) |= mark.layers();
    if (!row) return;
    mark.colour = faded(colouring_.rows[*row].colour, mark.colour.alpha);
    mark.kinds |= setOf(static_cast<LayerIndex>(firstRow_ + *row));
  }

  void mendSwatches() {
    for (LayerIndex index = 0; std::size_t{index} < firstRow_; ++index) {
      if ((tinted_ & ~untinted_ & setOf(index)) != 0) overlay_.layers[index].colour = colours::kMuted;
      if ((replaced_ & setOf(index)) != 0) overlay_.layers[index].role = LayerRole::Unlisted;
    }
  }

 private:
  void addLink(Line line, std::vector<Line>& lines) const {
    const std::optional<std::size_t> row = colouring_.rowOf(line.mark.item);
    if (!row) return;
    line.mark.colour = colouring_.rows[*row].colour;
    line.mark.layer = static_cast<LayerIndex>(firstRow_ + *row);
    line.mark.kinds &= ~replaced_;
    if (*row > 0 && line.mark.colour != kApartColour && line.mark.colour != kOtherKindColour)
      line.pixels *= kExceptionWeight;
    if (colouring_.rows[*row].style != LineStyle::Solid) line.style = colouring_.rows[*row].style;
    lines.push_back(line);
  }

  Overlay& overlay_;
  const Colouring& colouring_;
  LayerSet replaced_;
  LayerSet tinted_ = 0;
  LayerSet untinted_ = 0;
  std::size_t firstRow_;
};

std::vector<Join> openJoins(const Overlay& overlay, std::uint32_t hulls) {
  const OverlayFilter filter{.hulls = hulls};
  ItemSet closed;
  for (const StagedLine& line : overlay.stagedLines) {
    if (filter.reachedBy(line) != kAllStages) closed.insert(line.item);
  }
  for (const Line& line : overlay.lines) {
    if (holdsLinks(overlay, line.mark.layer) && !filter.fits(line.mark.hulls)) closed.insert(line.mark.item);
  }
  std::vector<Join> joins;
  std::ranges::copy_if(overlay.joins, std::back_inserter(joins),
                       [&](const Join& join) { return join.link && join.open && !closed.contains(join.link); });
  return joins;
}

}  // namespace

std::vector<std::vector<Item>> findIslands(std::span<const Join> joins, std::span<const Item> others) {
  std::map<Item, std::size_t> numbers;
  std::vector<Item> places;
  std::vector<std::vector<std::size_t>> leadsTo;
  const auto numberOf = [&](Item item) {
    const auto [entry, isNew] = numbers.emplace(item, places.size());
    if (isNew) {
      places.push_back(item);
      leadsTo.emplace_back();
    }
    return entry->second;
  };
  for (const Item item : others) numberOf(item);
  for (const Join& join : joins) {
    const std::size_t from = numberOf(join.from);
    const std::size_t to = numberOf(join.to);
    leadsTo[from].push_back(to);
    if (join.bothWays || join.from.kind == ItemKind::Area) leadsTo[to].push_back(from);
  }
  std::vector<std::vector<Item>> islands;
  const auto edgesOf = [&](std::size_t place) { return std::span(leadsTo[place]); };
  for (const std::vector<std::size_t>& group : strongComponents<std::size_t>(places.size(), edgesOf)) {
    std::ranges::transform(group, std::back_inserter(islands.emplace_back()),
                           [&](std::size_t place) { return places[place]; });
  }
  std::ranges::stable_sort(islands, std::greater(), &std::vector<Item>::size);
  return islands;
}

ItemSet mainlandOf(std::span<const Join> joins) {
  const std::vector<std::vector<Item>> islands = findIslands(joins);
  ItemSet mainland;
  for (const std::vector<Item>& island : islands) {
    if (island.size() < islands.front().size()) break;
    for (const Item place : island) mainland.insert(place);
  }
  return mainland;
}

Overlay recoloured(Overlay overlay, const Colouring& colouring) {
  Recolourer recolourer(overlay, colouring);
  recolourer.recolourLines();
  for (Marker& marker : overlay.markers) recolourer.tint(marker.mark);
  for (Polygon& polygon : overlay.polygons) recolourer.tint(polygon.mark);
  recolourer.mendSwatches();
  return overlay;
}

Colouring islandsOf(const Overlay& overlay, std::uint32_t hulls) {
  const std::vector<Join> joins = openJoins(overlay, hulls);
  const auto rows = std::make_shared<std::map<Item, std::size_t>>();
  Colouring colouring{{}, [rows](Item item) {
                        const auto found = rows->find(item);
                        return found == rows->end() ? std::nullopt : std::optional(found->second);
                      }};
  std::vector<Item> places;
  for (const Marker& marker : overlay.markers) places.push_back(marker.mark.item);
  for (const Polygon& polygon : overlay.polygons) places.push_back(polygon.mark.item);
  std::erase_if(places, [](Item item) { return !isPlace(item); });
  for (const std::vector<Item>& island : findIslands(joins, places)) {
    const MarkerShape shape = island.front().kind == ItemKind::Area ? MarkerShape::Square : MarkerShape::Disc;
    const std::size_t number = colouring.rows.size() + 1;
    Layer row{"unlinked", "Islands of one", colours::kBad, true, shape};
    if (island.size() > 1 && number > kIslandColours.size()) {
      row = {"smaller-islands", "Smaller islands", colours::kText, true, shape};
    } else if (island.size() > 1) {
      row = {fmt::format("island-{}", number), fmt::format("Island {}", number),
             Colour::fromHex(kIslandColours[number - 1]), true, shape};
    }
    if (colouring.rows.empty() || colouring.rows.back().id != row.id) colouring.rows.push_back(std::move(row));
    for (const Item item : island) (*rows)[item] = colouring.rows.size() - 1;
  }
  for (const Join& join : joins) {
    if (const auto row = colouring.rowOf(join.from)) (*rows)[join.link] = *row;
  }
  return colouring;
}

std::vector<Layer> monsterRows(const std::string& className) {
  return {{"usable", "For " + displayText(className), colours::kGood},
          {"usable-opened", "Once it opens a door", colours::kWarning},
          {"usable-apart", "For it, but cut off", kApartColour},
          {.id = "unusable-links",
           .title = "Links not for it",
           .colour = colours::kBad,
           .shownAtFirst = false,
           .style = LineStyle::Dashed},
          {"unusable-nodes", "Nodes not for it", colours::kBad, true, MarkerShape::Disc},
          {"other-kinds", "Other kinds of node", kOtherKindColour, false, MarkerShape::Triangle}};
}

}  // namespace nodescope
