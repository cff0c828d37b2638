#include "core/systems/senses/system/trouble.h"

#include <fmt/format.h>

#include <map>

#include "core/model/overlay/palette.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr std::size_t kMostFindings = 20;

Finding findingOf(const Cast& cast, const LogEntry& entry) {
  Finding finding{.severity = Severity::Warning,
                  .message = fmt::format("At {}, {}.", timeText(entry.tick), tellEntry(cast, entry))};
  finding.position = entry.monster ? entry.from : entry.sound.origin;
  finding.item = entry.monster ? itemOf(entry.monster) : itemOf(cast, entry.stimulus);
  finding.bounds = Bounds::between(finding.position, entry.sound.origin);
  if (entry.monster) finding.overlay.lines.push_back({entry.from, entry.sound.origin, 3, true, {colours::kBad}});
  if (entry.what == Happening::Dropped) {
    finding.code = "sound-dropped";
    finding.effect = "No monster can perceive it.";
    finding.advice = "Corpses and gibs hold their slots for half a minute; have fewer at a time.";
  } else if (entry.what == Happening::FoundNoRoute) {
    finding.code = "no-route-to-food";
    finding.effect = "It stays where it is.";
    finding.advice = "Ask the node graph for this route, and add nodes that its hull can use.";
  } else if (entry.what == Happening::WasStopped) {
    finding.code = "stopped-on-the-way";
    finding.effect = "It never reaches its food or its cover.";
    finding.advice = "Ask the node graph for this route, which shows what is in the way.";
  } else {
    finding.code = "no-cover";
    finding.effect = "It stays in the danger's range.";
    finding.advice = "Put a node behind something nearby, linked for its hull.";
  }
  return finding;
}

Finding findingOfPoint(const Cast& cast, std::size_t number) {
  const PointRef ref = cast.point(number);
  const std::vector<Vec3>& ends = ref.stretch().corners();
  Finding finding{.severity = Severity::Warning,
                  .message = fmt::format("No way on foot leads {} to point:{}.",
                                         nameOf(cast, {.player = ref.point().player}), number)};
  finding.code = "no-way-for-player";
  finding.effect = "The player goes there in a straight line, through whatever is in the way.";
  finding.advice =
      "Move the point, or crouch. Where the way takes a jump, a ladder or a lift, make that part straight.";
  finding.position = ref.point().at;
  finding.item = itemOfPoint(number);
  finding.bounds = Bounds::between(ends.front(), ends.back());
  finding.overlay.lines.push_back(
      {raised(ends.front(), kPlayerOriginHeight), raised(ends.back(), kPlayerOriginHeight), 3, true, {colours::kBad}});
  return finding;
}

}  // namespace

std::vector<Finding> findTrouble(const Run& run) {
  std::vector<Finding> findings;
  for (std::size_t number = 0; number < run.cast().pointCount() && findings.size() < kMostFindings; ++number) {
    if (run.cast().point(number).stretch().foundNoWay()) findings.push_back(findingOfPoint(run.cast(), number));
  }
  std::map<Happening, std::size_t> counts;
  for (const LogEntry& entry : run.log()) {
    if (toneOf(entry.what) == Tone::Warning && ++counts[entry.what] <= kMostFindings)
      findings.push_back(findingOf(run.cast(), entry));
  }
  return rankAndFold(std::move(findings));
}

}  // namespace nodescope::senses
