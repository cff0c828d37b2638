#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"
#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/model/finding.h"
#include "core/model/question.h"

namespace nodescope {

/// From 0. Event `e` is the current one at playback position `e + 1`.
using EventIndex = std::uint32_t;

/// A run of events. Stages follow each other without gaps, and none is empty.
struct Stage {
  std::string title;
  EventIndex first = 0;
  EventIndex count = 0;
};

/// What stepping and filtering need to know of an event. It is cheap to get.
struct EventFacts {
  Item node;                ///< The node whose turn it is, if any. Stepping "by node" goes to where this changes.
  Item subject;             ///< The node or link that it is about.
  Item other;               ///< The node at the link's other end.
  Tone tone = Tone::Plain;  ///< Warning: a rejection. Bad: the build stops here.
  Bounds where;             ///< Empty if it has no place.
};

struct LegendEntry {
  std::string title;
  std::size_t count = 0;
  Colour colour;
  StageSet stages = 0;               ///< If not 0, the palette's colour for these stages replaces `colour`.
  std::optional<MarkerShape> shape;  ///< A line if there is none.
};

struct Location {
  Item item;  ///< None for bare coordinates.
  Bounds bounds;
};

/// What a system can write of itself: a graph, a mesh or a scenario.
struct FileKind {
  std::string title;      ///< "Bot mesh"
  std::string extension;  ///< With its dot.
};

class NavigationSystem;
using SystemPtr = std::shared_ptr<const NavigationSystem>;

/// One way of telling AI where it can go, built for one level. The timeline, the panels, picking and export know only
/// this interface. It never changes once made, so any thread may use it.
class NavigationSystem {
 public:
  virtual ~NavigationSystem() = default;

  /// "Node graph"
  virtual std::string name() const = 0;
  /// One line that says what is shown: "Rebuilt graph: 192 nodes, 1,204 links; the stored graph agrees".
  virtual std::string summary() const = 0;

  virtual const Overlay& overlay() const = 0;
  /// What a first view should frame.
  virtual Bounds extent() const = 0;
  /// The choices of the hull filter; choice n is bit n.
  virtual std::vector<std::string> hullNames() const = 0;
  virtual std::vector<LegendEntry> legend(const OverlayFilter& filter) const = 0;

  /// Empty when there is no build to play, as for a graph without its map.
  virtual const std::vector<Stage>& stages() const = 0;
  virtual EventFacts facts(EventIndex event) const = 0;
  /// The event in one sentence.
  virtual std::string tell(EventIndex event) const = 0;
  /// The event's highlight, recomputed on demand. A walk has one step per footstep.
  virtual Drawing highlight(EventIndex event) const = 0;
  /// For a timeline that runs in game time.
  virtual std::optional<double> eventsPerSecond() const { return std::nullopt; }
  EventIndex eventCount() const { return stages().empty() ? 0 : stages().back().first + stages().back().count; }

  /// A selected item's properties. The drawing highlights it.
  virtual Answer inspect(Item item) const = 0;
  /// Whether the build stayed within the game's limits, and how close each node came.
  virtual Answer limits() const = 0;
  /// What is wrong, worst first. It runs the checks anew, so the window calls it off its own thread.
  virtual std::vector<Finding> findings() const { return {}; }

  /// Finds "12", "nrp:12", "ent:40" or "x,y,z". An error is the user's, and says what would do.
  virtual Result<Location> locate(std::string_view text) const = 0;
  /// Text that `locate` finds the item by; empty if there is none, as for a link.
  virtual std::string reference(Item item) const = 0;
  virtual Bounds boundsOf(Item item) const = 0;

  virtual std::vector<Question> questions() const = 0;
  /// May be slow, so the window asks off its own thread. An error means a wrong argument. The command line also asks
  /// "info", "compare", "why" and "route", prints the facts as JSON, and exits with 1 for a bad comparison or route.
  virtual Result<Answer> ask(std::string_view question, const Arguments& arguments) const = 0;

  /// Warnings from reading or building, fit to show.
  virtual std::vector<std::string> notes() const { return {}; }
  /// The system as one of its hulls sees it, if that takes more than hiding things. Items keep their meaning.
  virtual SystemPtr seenByHull(int /*hull*/) const { return nullptr; }
  /// The state at a playback position, if there is more to it than the current event.
  virtual std::optional<Answer> moment(PlaybackPosition /*position*/) const { return std::nullopt; }

  /// The ways to change it. A project keeps the changes and makes them again, so tool and parameter ids are stable.
  virtual std::vector<Question> tools() const { return {}; }
  /// A changed copy. An error means a wrong argument. Throws Cancelled if asked to stop.
  virtual Result<SystemPtr> changed(const Change& change, const Progress& /*progress*/) const {
    return Failure(usageError("there is no tool \"" + change.tool + "\" here"));
  }
  /// What dragging an item by this much does; nothing if it cannot be dragged.
  virtual std::optional<Change> dragged(Item /*item*/, Vec3 /*by*/) const { return std::nullopt; }

  virtual std::optional<FileKind> fileKind() const { return std::nullopt; }
  virtual Result<Bytes> encode() const { return Failure(usageError("there is nothing to save")); }
};

}  // namespace nodescope
