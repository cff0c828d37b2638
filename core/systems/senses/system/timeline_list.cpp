#include "core/systems/senses/system/timeline_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr std::ptrdiff_t kRowsAround = 100;

struct Listed {
  double time = 0;
  Item item;
};

std::string pointText(const Cast& cast, std::size_t number) {
  constexpr std::array kGoes{"runs", "walks", "creeps"};
  const PointRef ref = cast.point(number);
  const PathPoint& point = ref.point();
  std::string text = nameOf(cast, {.player = point.player});
  text +=
      ref.index == 0 ? " starts" : fmt::format(" {} to point {}", kGoes[static_cast<std::size_t>(point.gait)], number);
  if (point.action != Action::None) text += "; " + wordFor(point.action, actionNames());
  if (point.wait > 0) text += fmt::format("; waits {} s", point.wait);
  return text;
}

TableRow rowOf(const Run& run, const Listed& listed) {
  const Cast& cast = run.cast();
  std::string text;
  bool fails = false;
  if (listed.item.kind == ItemKind::Sound) {
    const SourceId id(listed.item.index);
    text =
        fmt::format("{}: {}, volume {}", nameOf(cast, {id}), typesText(cast.source(id).types), cast.source(id).volume);
    fails = run.lifeOf(id).dropped();
  } else if (listed.item.kind == ItemKind::Object) {
    const UseId id(listed.item.index);
    text = useText(cast, id) + ", and " + effectsText(cast, cast.effects, id);
    fails = !cast.use(id).entity;
  } else {
    text = pointText(cast, listed.item.index);
    fails = cast.point(listed.item.index).stretch().foundNoWay();
  }
  return {{fmt::format("{:.1f} s", listed.time), std::move(text)}, fails ? Tone::Warning : Tone::Plain, listed.item};
}

}  // namespace

Table listTimeline(const Run& run, Item marked) {
  const Cast& cast = run.cast();
  std::vector<Listed> all;
  for (std::size_t number = 0; number < cast.pointCount(); ++number)
    all.push_back({cast.point(number).arrival(), itemOfPoint(number)});
  for (UseId id(0); id.index() < cast.scenario.uses.size(); ++id.value) all.push_back({cast.use(id).time, itemOf(id)});
  for (const SourceId id : cast.inTimeOrder) all.push_back({cast.source(id).time, itemOf(id)});
  std::ranges::stable_sort(all, {}, &Listed::time);

  const std::ptrdiff_t middle = std::ranges::find(all, marked, &Listed::item) - all.begin();
  Table table{"On the timeline", {"Time", "What"}};
  for (std::ptrdiff_t index = 0; index < std::ssize(all); ++index) {
    if (marked && std::abs(index - middle) > kRowsAround) continue;
    TableRow& row = table.rows.emplace_back(rowOf(run, all[static_cast<std::size_t>(index)]));
    if (index != middle) continue;
    row.cells[1].insert(0, "▸ ");
    row.tone = std::max(row.tone, Tone::Good);
  }
  return table;
}

}  // namespace nodescope::senses
