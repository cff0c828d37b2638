#include "core/model/editing/mesh_editor.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/item_key.h"

namespace nodescope {
namespace {

std::string_view partOf(std::string_view part) {
  if (std::ranges::count(kAreaSides, part) > 0) return "a side of ";
  return std::ranges::count(kAreaCorners, part) > 0 ? "a corner of " : "";
}

class EditTeller {
 public:
  explicit EditTeller(const Change& change) : change_(change) {}

  ToldEdit tell() && {
    std::string text = sentence();
    return {displayText(text), place_};
  }

 private:
  std::string value(std::string_view id) const {
    const auto found = change_.arguments.find(id);
    return found == change_.arguments.end() ? "" : found->second;
  }

  /// Ids do not last, so areas are told by where they are.
  std::string named(std::string_view id) {
    const std::string text = value(id);
    const std::vector<std::string_view> pieces = split(text, ";");
    std::string name = text;
    for (const std::string_view piece : pieces) {
      const std::optional<ItemKey> key = ItemKey::parse(piece);
      const std::optional<Vec3> point = key ? key->place : parsePoint(piece);
      if (!point) continue;
      place_.add(*point);
      name = (key ? "the " + key->kind + " at " : "") + formatPoint(glm::round(*point));
    }
    return pieces.size() > 1 ? counted(pieces.size(), "area") : name;
  }

  std::string sentence() {
    const std::string& tool = change_.tool;
    const char* ways = value("ways").empty() || value("ways") == "both" ? "" : ", one way";
    if (tool == "split") return "Split " + named("area");
    if (tool == "merge") return "Merged " + named("areas");
    if (tool == "splice") return fmt::format("Filled the gap from {} to {}", named("from"), named("to"));
    if (tool == "connect") return fmt::format("Connected {} to {}{}", named("from"), named("to"), ways);
    if (tool == "disconnect") return fmt::format("Disconnected {} from {}{}", named("from"), named("to"), ways);
    if (tool == "delete") return "Deleted " + named("areas");
    if (tool == "create") return fmt::format("Drew an area from {} to {}", named("from"), named("to"));
    // The game's north is down in the plan, so the part's name would mislead.
    if (tool == "reshape") return fmt::format("Moved {}{} by {}", partOf(value("part")), named("areas"), value("by"));
    if (tool == "mark")
      return fmt::format("{} \"{}\" on {}", value("on") == "no" ? "Cleared" : "Set", value("attribute"),
                         named("areas"));
    if (tool == "place" && value("name").empty()) return "Took the place name from " + named("areas");
    if (tool == "place") return fmt::format("Named {} \"{}\"", named("areas"), value("name"));
    if (tool == "tidy") return "Mended the mesh's ids";
    return "Bot mesh: " + change_.describe();
  }

  const Change& change_;
  Bounds place_;
};

}  // namespace

ToldEdit tellMeshEdit(const Change& change) {
  return EditTeller(change).tell();
}

}  // namespace nodescope
