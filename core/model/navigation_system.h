#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"
#include "core/base/io/file_type.h"
#include "core/base/io/lazy.h"
#include "core/base/io/progress.h"
#include "core/level/placed_model.h"
#include "core/model/answer.h"
#include "core/model/finding.h"
#include "core/model/item_key.h"
#include "core/model/operation.h"
#include "core/model/overlay/colouring.h"

namespace nodescope {

class FixFinder;
class MeshEditor;
class NodeEditor;

/// From 0. Event `e` is the current one at playback position `e + 1`.
using EventIndex = std::uint32_t;

/// A run of events. Stages follow each other without gaps, and none is empty.
struct Stage {
  std::string title;
  EventIndex first = 0;
  EventIndex count = 0;
  std::string purpose;  ///< Two sentences on what it does.
  std::string outcome;  ///< Its counts, in a sentence.
  /// For a last stage that runs in game time. If it follows others, it is played at that rate and replayed by itself.
  std::optional<double> eventsPerSecond;
};

/// What stepping and filtering need to know of an event. It is cheap to get.
struct EventFacts {
  Item node;                ///< The node whose turn it is, if any. Stepping "by node" goes to where this changes.
  Item subject;             ///< The node or link that it is about.
  Item other;               ///< The node at the link's other end.
  Tone tone = Tone::Plain;  ///< Warning: a rejection. Bad: the build stops here.
  Bounds where;             ///< Empty if it has no place.
};

struct Location {
  Item item;  ///< None for bare coordinates.
  Bounds bounds;
};

/// A drag of the mouse, in map units.
struct Drag {
  Vec3 by{0};
  float grid = 1;
};

/// A game for which a system's file can be made, and the change that makes it so.
struct SaveTarget {
  std::string title;
  Change change;
};

/// Links are many and seldom selected, so their keys are listed apart.
enum class KeyFamily : std::uint8_t { Others, Links };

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
  /// The level's models, if the system has them otherwise than the map does.
  virtual std::span<const PlacedModel> posedModels() const { return {}; }
  /// What a first view should frame.
  virtual Bounds extent() const = 0;
  /// The choices of the hull filter; choice n is bit n.
  virtual std::vector<std::string> hullNames() const = 0;
  /// Its own ways to colour links. Those of every system are in `presentation.h`.
  virtual std::vector<ColourMode> colourModes() const { return {}; }

  /// Empty when there is no build to play, as for a graph without its map.
  virtual const std::vector<Stage>& stages() const = 0;
  virtual EventFacts facts(EventIndex event) const = 0;
  /// The event in one sentence.
  virtual std::string tell(EventIndex event) const = 0;
  /// The event's highlight, recomputed on demand. A walk has one step per footstep.
  virtual Drawing highlight(EventIndex event) const = 0;
  EventIndex eventCount() const { return stages().empty() ? 0 : stages().back().first + stages().back().count; }

  /// A selected item's properties. The drawing highlights it.
  virtual Answer inspect(Item item) const = 0;
  /// The same with what is too slow for a hover; nothing if there is no more to say. Throws Cancelled if asked to stop.
  virtual std::optional<Answer> inspectClosely(Item /*item*/, const Progress& /*progress*/) const {
    return std::nullopt;
  }
  /// The map at a glance, for when nothing is selected.
  virtual Answer overview() const { return {summary()}; }
  /// Whether the build stayed within the game's limits, and how close each node came.
  virtual Answer limits() const = 0;
  /// What is wrong, worst first. It runs the checks anew, so the window calls it off its own thread.
  virtual std::vector<Finding> findings(const Progress& /*progress*/ = {}) const { return {}; }

  /// Finds "12", "nrp:12", "ent:40", a name, a key or "x,y,z". An error is the user's, and says what would do.
  Result<Location> locate(std::string_view text) const;
  /// Short text that `locate` finds the item by, in this system only; empty if there is none, as for a link.
  virtual std::string reference(Item item) const = 0;
  virtual Bounds boundsOf(Item item) const = 0;
  /// What finds the item in another state of this system, and in another version of the map.
  virtual std::optional<ItemKey> keyOf(Item item) const;
  virtual Item find(const ItemKey& key) const;

  /// The commands ask "info", "compare", "why" and "route", print the facts as JSON, and exit with 1 for a bad
  /// comparison or route.
  virtual std::vector<Question> questions() const { return {}; }
  Result<Form> formOf(std::string_view question) const;
  /// May be slow, so the window asks off its own thread. Throws Cancelled if asked to stop.
  Result<Answer> ask(std::string_view question, const Arguments& arguments, const Progress& progress = {}) const;

  /// Warnings from reading or building, fit to show.
  virtual std::vector<std::string> notes() const { return {}; }
  /// The system as one of its hulls sees it, if that takes more than hiding things. Items keep their meaning.
  virtual SystemPtr seenByHull(int /*hull*/) const { return nullptr; }
  /// The state at a playback position, if there is more to it than the current event.
  virtual std::optional<Answer> moment(PlaybackPosition /*position*/) const { return std::nullopt; }

  virtual std::vector<Tool> tools() const { return {}; }
  /// A changed copy. Throws Cancelled if asked to stop.
  virtual Result<SystemPtr> changed(const Change& change, const Progress& progress = {}) const;
  /// The same change, with keys in place of this system's numbers.
  Result<Change> withKeys(const Change& change) const;
  /// Likewise, and with a key for what it makes. This is what a list of changes keeps.
  Result<Change> asNewChange(const Change& change) const;
  /// Of a system without changes: which of these its files hold already, so that making them again would double them.
  virtual std::vector<bool> alreadyHolds(std::span<const Change> changes) const {
    return std::vector<bool>(changes.size());
  }
  /// Whether a system that was read from a file is this one, with all of its changes.
  virtual bool isSavedAs(const NavigationSystem& /*stored*/) const { return false; }
  /// What dragging an item does; nothing if it cannot be dragged.
  virtual std::optional<Change> dragged(Item /*item*/, const Drag& /*drag*/) const { return std::nullopt; }

  /// Null unless its nodes are the entities of a map that is at hand. It lives as long as the system.
  virtual const NodeEditor* nodeEditor() const { return nullptr; }
  /// Null unless it is a bot mesh. Likewise.
  virtual const MeshEditor* meshEditor() const { return nullptr; }
  /// Null unless it can try fixes for its findings. Likewise.
  virtual const FixFinder* fixFinder() const { return nullptr; }

  /// Does now what is otherwise left until something needs it, so that drawing and inspecting are quick.
  virtual void prepare(const Progress& /*progress*/) const { overlay(); }
  /// A copy that is quicker to prepare but has no routes, for following a drag; null if there is none.
  virtual SystemPtr draft() const { return nullptr; }
  /// Whether it leaves out something slow, which the window adds once the rest is on show.
  virtual bool isIncomplete() const { return false; }
  /// A copy with that, and with the same findings. Throws Cancelled if asked to stop.
  virtual SystemPtr completed(const Progress& /*progress*/) const { return nullptr; }

  /// What it can write of itself: a graph, a mesh or a scenario.
  virtual std::optional<FileType> fileType() const { return std::nullopt; }
  virtual Result<Bytes> encode(const Progress& progress = {}) const;
  /// If the file suits only one game, and it is not known which: those to choose from, the likeliest first.
  virtual std::vector<SaveTarget> saveTargets() const { return {}; }
  /// What to know before giving that file to the game; empty if there is nothing.
  virtual std::string warningOnSaving() const { return {}; }

 protected:
  /// See `locate`, which deals with keys.
  virtual Result<Location> locateReference(std::string_view text) const = 0;
  virtual KeyTable listKeys(KeyFamily /*family*/) const { return {}; }
  /// What a handler gets in place of a key; empty if the item is gone.
  virtual std::string referenceOfKey(const ItemKey& key) const;
  /// For a name that items of several kinds share, and that a tool takes to mean them all.
  virtual bool isSharedName(std::string_view /*name*/) const { return false; }

 private:
  const KeyTable& keys(KeyFamily family) const;
  Values valuesFor(const Form& form, const Arguments& arguments) const;
  Tool toolOf(const Change& change) const;

  std::array<Lazy<KeyTable>, 2> keys_;
};

}  // namespace nodescope
