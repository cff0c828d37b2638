#include "core/systems/navmesh/editing/edit_tools.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/editing/mesh_editor.h"
#include "core/systems/navmesh/editing/connections.h"
#include "core/systems/navmesh/editing/places.h"
#include "core/systems/navmesh/editing/shapes.h"
#include "core/systems/navmesh/editing/upkeep.h"
#include "core/systems/navmesh/generate/ladders.h"

namespace nodescope::navmesh {
namespace {

/// One use of a tool: what was asked, of which mesh, and the copy that is changed.
struct Editing {
  const View& view;
  const Values& values;
  Mesh& mesh;

  /// The copy has the view's order, but its ids may have been mended.
  AreaId idOf(AreaIndex index) const { return mesh.areas[index.index()].id; }
  AreaId area(std::string_view parameter) const { return idOf(view.placeArgument(values, parameter).area); }
  std::vector<AreaId> areas() const {
    const std::string text = values.text("areas");
    std::vector<AreaId> ids;
    for (const std::string_view piece : split(text, ";")) {
      if (const AreaId id = idOf(view.placeAt(piece).area); std::ranges::count(ids, id) == 0) ids.push_back(id);
    }
    if (ids.empty()) refuse("\"areas\" is needed: their ids, with ; between them");
    return ids;
  }
  std::optional<std::size_t> ladder(std::string_view parameter) const {
    const Item item = view.locate(values.text(parameter)).value_or(Location()).item;
    return item.kind == ItemKind::Ladder ? std::optional<std::size_t>(item.index) : std::nullopt;
  }
};

void splitAt(const Editing& edit) {
  const AreaId id = edit.area("area");
  const Area& area = areaWithId(edit.mesh, id);
  const int axis = edit.values.choice<int>("axis").value_or(area.size().x >= area.size().y ? 0 : 1);
  splitArea(edit.mesh, id, axis, (edit.values.has("at") ? edit.values.point("at") : area.centre())[axis]);
}

template <auto JoinAreas, auto JoinLadder>
void changeConnection(const Editing& edit) {
  if (const auto ladder = edit.ladder("from")) return JoinLadder(edit.mesh, *ladder, edit.area("to"));
  if (const auto ladder = edit.ladder("to")) return JoinLadder(edit.mesh, *ladder, edit.area("from"));
  JoinAreas(edit.mesh, edit.area("from"), edit.area("to"),
            edit.values.choice<WaysOfEdit>("ways").value_or(WaysOfEdit::Both));
}

void deleteAreas(const Editing& edit) {
  removeAreas(edit.mesh, edit.areas());
  if (edit.mesh.areas.empty()) refuse("the last area cannot be deleted, since the game refuses an empty mesh");
}

/// Each corner lies on the floor, if that is within a step of the heights that were given.
void drawArea(const Editing& edit) {
  const Vec3 from = edit.values.point("from");
  const Vec3 to = edit.values.point("to");
  const Bounds box = Bounds::between(from, to);
  const auto heightAt = [&](Vec2 corner) {
    const Vec2 inside = corner + glm::sign(Vec2(box.centre()) - corner) * 0.5F;
    const float top = box.high.z + kStep;
    const Sweep down = edit.view.space ? edit.view.space->line({inside, top}, {inside, box.low.z - kStep}) : Sweep();
    if (edit.view.space && !down.startSolid && down.fraction < 1) return down.end.z;
    return glm::distance(corner, Vec2(from)) <= glm::distance(corner, Vec2(to)) ? from.z : to.z;
  };
  const Vec2 low = box.low;
  const Vec2 high = box.high;
  createArea(edit.mesh,
             {{low, heightAt(low)}, {high, heightAt(high)}, heightAt({high.x, low.y}), heightAt({low.x, high.y})});
}

std::vector<std::string> partNames() {
  std::vector<std::string> names{"all"};
  names.insert(names.end(), kAreaSides.begin(), kAreaSides.end());
  names.insert(names.end(), kAreaCorners.begin(), kAreaCorners.end());
  return names;
}

void reshapeAreas(const Editing& edit) {
  const std::string name = edit.values.text("part");
  AreaPart part = AreaPart::whole();
  for (const Direction side : kDirections)
    part.sides[side] = name.empty() || name == "all" || name.find(nameOf(side)) != name.npos;
  for (const AreaId id : edit.areas()) reshapeArea(edit.mesh, id, part, edit.values.point("by"));
}

void markAreas(const Editing& edit) {
  const std::optional<std::size_t> bit = edit.values.choice("attribute");
  if (!bit) refuse("\"attribute\" is needed, such as crouch");
  for (const AreaId id : edit.areas()) {
    std::uint32_t& attributes = areaWithId(edit.mesh, id).attributes;
    attributes = edit.values.flag("on").value_or(true) ? attributes | 1U << *bit : attributes & ~(1U << *bit);
  }
}

void paintPlace(const Editing& edit) {
  std::vector<AreaId> ids = edit.areas();
  if (edit.values.flag("spread").value_or(false)) {
    const Network network(edit.mesh);
    for (const AreaId id : std::exchange(ids, {}))
      std::ranges::move(areasOfSamePlace(network, network.withId(id)), std::back_inserter(ids));
  }
  namePlace(edit.mesh, ids, edit.values.text("name"));
}

struct EditTool {
  Form form;
  void (*make)(const Editing&);
};

std::vector<EditTool> editToolsOf(const View& view) {
  using enum ParameterKind;
  const Parameter areas{.id = "areas", .title = "Areas (a;b)", .kind = Node, .several = true};
  const Parameter from{"from", "From", Node};
  const Parameter to{"to", "To", Node};
  std::vector<EditTool> tools{
      {{"split",
        "Split an area",
        "It is cut through the point, where x or y has that value.",
        {{"area", "Area", Node}, {"at", "At", Point}, {"axis", "At that", Choice, {"x", "y"}}}},
       splitAt},
      {{"merge", "Merge areas", "Together they must make a rectangle. The first keeps its id.", {areas}},
       [](const Editing& edit) { mergeAreas(edit.mesh, edit.areas()); }},
      {{"splice", "Splice two areas", "A new area fills the gap between them, and joins both.", {from, to}},
       [](const Editing& edit) { spliceAreas(edit.mesh, edit.area("from"), edit.area("to")); }},
      {{"connect",
        "Connect",
        "Two areas, or in Source an area and a ladder. \"Only\" also removes the way back.",
        {from, to, {"ways", "Ways", Choice, {"both", "one", "only"}}}},
       changeConnection<connectAreas, connectLadder>},
      {{"disconnect",
        "Disconnect",
        "Two areas, or in Source an area and a ladder.",
        {from, to, {"ways", "Ways", Choice, {"both", "one"}}}},
       changeConnection<disconnectAreas, disconnectLadder>},
      {{"delete", "Delete areas", "Their neighbours are not joined up.", {areas}}, deleteAreas},
      {{"create",
        "Draw an area",
        "Give two opposite corners. It is joined to the areas that it touches.",
        {{"from", "Corner", Point}, {"to", "Opposite corner", Point}}},
       drawArea},
      {{"reshape",
        "Move a side or a corner",
        "North is towards -y. The z raises or lowers that part.",
        {areas, {"part", "Part", Choice, partNames()}, {"by", "By x,y,z", Point}}},
       reshapeAreas},
      {{"mark",
        "Set an attribute",
        "It tells bots how to move in these areas.",
        {areas, {"attribute", "Attribute", Choice, attributeNamesOf(view)}, switchParameter("on", "On", true)}},
       markAreas},
      {{"place",
        "Name a place",
        "Bots say it on the radio. No name takes it away.",
        {areas, {"name", "Name", Text}, switchParameter("spread", "Spread over the areas of the same old name")}},
       paintPlace},
      {{"tidy", "Mend ids", "Drops what names a missing area, and gives repeated ids new ones."},
       [](const Editing&) {}}};
  for (EditTool& tool : tools)
    tool.form.parameters.push_back(unoffered({kMeshParameter, "Mesh", Choice, {"generated", "stored"}}));
  return tools;
}

EditTool editToolNamed(const View& view, std::string_view id) {
  std::vector<EditTool> tools = editToolsOf(view);
  return std::move(*std::ranges::find_if(tools, [&](const EditTool& each) { return each.form.id == id; }));
}

}  // namespace

std::vector<Form> editForms(const View& view) {
  std::vector<Form> forms;
  for (EditTool& tool : editToolsOf(view)) forms.push_back(std::move(tool.form));
  return forms;
}

std::vector<std::string> attributeNamesOf(const View& view) {
  constexpr std::uint32_t kLastVersionWithOneByte = 8;
  const bool generatedForSource = view.recording && view.space->level().source;
  const std::size_t count = generatedForSource || view.mesh().version > kLastVersionWithOneByte ? 16
                            : view.mesh().isSource()                                            ? 8
                                                                                                : 4;
  return {attribute::kNames.begin(), attribute::kNames.begin() + count};
}

View withEdit(const View& view, std::string_view tool, const Values& values) {
  Mesh mesh = view.mesh();
  if (!view.edited) {
    mesh.version = std::max(mesh.version, kLastGoldSrcVersion);
    mesh.trailing.clear();
    mendIds(mesh);
    dropLooseEnds(mesh);
  }
  editToolNamed(view, tool).make({view, values, mesh});
  dropUnusedPlaces(mesh);
  View next = view;
  next.edited = true;
  if (tool != "place") {
    next.reshaped = next.analysisIsStale = true;
    mesh.analysed = 0;
    if (view.space && !mesh.isSource()) attachLadders(*view.space, mesh);
    dropLooseEnds(mesh);
  }
  next.show(std::make_shared<const Network>(std::move(mesh)));
  if (!next.recording) next.stored = next.network;
  return next;
}

View withEdit(const View& view, const Change& change) {
  return withEdit(view, change.tool, Values(editToolNamed(view, change.tool).form, change.arguments));
}

}  // namespace nodescope::navmesh
