#include "core/systems/nodegraph/system/node_graph_system.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/explain/bad_nodes.h"
#include "core/systems/nodegraph/explain/build_stages.h"
#include "core/systems/nodegraph/explain/event_drawing.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/overview.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/system/graph_colourings.h"
#include "core/systems/nodegraph/system/graph_keys.h"
#include "core/systems/nodegraph/system/graph_overlay.h"
#include "core/systems/nodegraph/system/inspection.h"
#include "core/systems/nodegraph/system/questions.h"

namespace nodescope {

namespace {

std::string remarkOn(const Edits& edits, bool repaired) {
  std::vector<std::string> parts;
  if (!edits.nodes.empty()) parts.push_back(counted(edits.nodes.size(), "edited node"));
  if (!edits.whatIfs.empty()) parts.push_back(counted(edits.whatIfs.size(), "what-if"));
  if (repaired) parts.emplace_back("repair");
  return "with " + listed(parts);
}

std::string sizeOf(const Graph& graph) {
  return counted(graph.nodes.size(), "node") + ", " + counted(graph.links.size(), "link");
}

/// Half-Life goes without saying.
std::string forGame(const GameProfile& profile) {
  return profile.id == "half-life" ? "" : " for " + displayText(profile.title);
}

std::string agreementOf(std::string_view other, const Comparison& comparison) {
  if (comparison.agrees()) return fmt::format("{} agrees", other);
  return fmt::format("{} agrees on {} of {} links", other, comparison.agreeing, comparison.total());
}

}  // namespace

std::vector<Parameter> NodeGraphSystem::settings() {
  return {switchParameter("stages", "Show a stored graph with its rebuild's stages", true),
          switchParameter("repair-as-stored", "Repair the rebuild if the stored graph is repaired", true),
          switchParameter("keep-labels", "Nodes keep their numbers through edits")};
}

NodeGraphSystem::NodeGraphSystem(std::shared_ptr<const NodeGraphMap> map, GraphSource source, Values settings,
                                 Edits edits, Finish finish)
    : map_(std::move(map)),
      source_(source),
      settings_(std::move(settings)),
      edits_(std::move(edits)),
      finish_(finish) {}

bool NodeGraphSystem::repairs() const {
  return edits_.repair.value_or(edits_.empty() && files().hasRepairedGraph() &&
                                settings_.flag("repair-as-stored").value_or(true));
}

const std::shared_ptr<const MapGraphs>& NodeGraphSystem::graphs(const Progress& progress) const {
  if (!files().site) return routingGraphs(progress);
  return graphs_.get(progress, [&] {
    if (!edits_.empty()) {
      const bool keepsLabels = settings_.flag("keep-labels").value_or(false);
      return map_->rebuildWith(edits_, finish_, keepsLabels ? &map_->labelsFor(edits_, progress) : nullptr, progress);
    }
    const std::shared_ptr<const MapGraphs>& own = map_->rebuild(repairs(), progress);
    if (source_ == GraphSource::Rebuilt) return own;
    return std::make_shared<const MapGraphs>(files().mapFile, files().site, files().stored, *own->recording());
  });
}

const std::shared_ptr<const MapGraphs>& NodeGraphSystem::routingGraphs(const Progress& progress) const {
  if (source_ == GraphSource::Rebuilt || graphs_.ifReady() != nullptr) return graphs(progress);
  return storedAlone_.get(progress, [this] {
    return std::make_shared<const MapGraphs>(files().mapFile, files().site, files().stored, std::nullopt);
  });
}

bool NodeGraphSystem::showsStages() const {
  if (source_ == GraphSource::Rebuilt) return true;
  const Comparison* comparison = graphs()->comparison();
  return comparison != nullptr && comparison->agrees() && comparison->sameNumbers &&
         settings_.flag("stages").value_or(true);
}

const NodeGraphSystem::Picture& NodeGraphSystem::picture() const {
  return picture_.get({}, [this] {
    if (!showsStages()) return Picture{makeGraphOverlay(*graphs(), GraphSource::Stored)};
    Picture built{makeGraphOverlay(*graphs(), GraphSource::Rebuilt), stagesOf(*graphs()->recording())};
    addGhosts(*graphs(), edits_.nodes, built.overlay);
    return built;
  });
}

void NodeGraphSystem::prepare(const Progress& progress) const {
  graphs(progress);
  picture();
}

SystemPtr NodeGraphSystem::draft() const {
  return edits_.empty() ? nullptr
                        : std::make_shared<const NodeGraphSystem>(map_, source_, settings_, edits_, Finish::Draft);
}

std::string NodeGraphSystem::summary() const {
  const Comparison* comparison = graphs()->comparison();
  if (source_ == GraphSource::Stored) {
    return fmt::format("Stored graph: {}; {}", sizeOf(files().stored->graph),
                       comparison == nullptr ? "its map was not found"
                                             : agreementOf("a rebuild" + forGame(files().site->profile), *comparison));
  }
  const Recording& build = *graphs()->recording();
  const GameProfile& profile = files().site->profile;
  if (build.stop) return "Rebuild stopped. " + tellStop(build, profile);
  const std::string game = profile.estimate ? fmt::format(" (an estimate for {})", profile.title) : forGame(profile);
  if (!edits_.empty())
    return fmt::format("Rebuilt graph{}: {}; {}", game, sizeOf(build.graph), remarkOn(edits_, build.graph.repaired));
  return fmt::format("{} graph{}: {}; {}", build.graph.repaired ? "Repaired" : "Rebuilt", game, sizeOf(build.graph),
                     comparison == nullptr ? "there is no stored graph" : agreementOf("the stored graph", *comparison));
}

std::span<const PlacedModel> NodeGraphSystem::posedModels() const {
  return edits_.whatIfs.empty() ? std::span<const PlacedModel>() : graphs()->site()->models;
}

Bounds NodeGraphSystem::extent() const {
  Bounds bounds;
  for (const Marker& marker : overlay().markers) {
    if (isNode(marker.mark.item)) bounds.add(marker.position);
  }
  if (!bounds.empty()) return bounds.grown(128);
  return graphs()->site() != nullptr ? graphs()->site()->level->models[0].bounds : Bounds{Vec3{-256}, Vec3{256}};
}

std::vector<std::string> NodeGraphSystem::hullNames() const {
  std::vector<std::string> names;
  for (const Hull hull : kHulls) names.emplace_back(nameOf(hull));
  return names;
}

std::vector<ColourMode> NodeGraphSystem::colourModes() const {
  return graphColourModes(*graphs(), showsStages() ? GraphSource::Rebuilt : GraphSource::Stored);
}

EventFacts NodeGraphSystem::facts(EventIndex event) const {
  return factsOf(*graphs()->recording(), graphs()->recording()->events[event]);
}

std::string NodeGraphSystem::tell(EventIndex event) const {
  return tellEvent(*graphs()->recording(), *graphs()->site(), graphs()->recording()->events[event]);
}

Drawing NodeGraphSystem::highlight(EventIndex event) const {
  return drawEvent(*graphs()->recording(), *graphs()->site(), graphs()->recording()->events[event]);
}

Answer NodeGraphSystem::inspect(Item item) const {
  return inspectItem(*graphs(), showsStages() ? item : asStored(*graphs(), item));
}

std::optional<Answer> NodeGraphSystem::inspectClosely(Item item, const Progress& progress) const {
  return inspectItemClosely(*graphs(progress), showsStages() ? item : asStored(*graphs(), item), progress);
}

Answer NodeGraphSystem::overview() const {
  return overviewOf(*graphs());
}

Answer NodeGraphSystem::limits() const {
  return answerBadNodes(*graphs());
}

std::vector<Finding> NodeGraphSystem::findings(const Progress& progress) const {
  return runChecks(*graphs(progress), source_, progress);
}

Result<Location> NodeGraphSystem::locateReference(std::string_view text) const {
  return locateIn(*graphs(), source_, text);
}

std::string NodeGraphSystem::reference(Item item) const {
  return referenceTo(*graphs(), item);
}

Bounds NodeGraphSystem::boundsOf(Item item) const {
  return boundsOfItem(*graphs(), item);
}

KeyTable NodeGraphSystem::listKeys(KeyFamily family) const {
  return family == KeyFamily::Links ? linkKeys(*graphs(), edits_) : nodeKeys(*graphs(), map_->entities(), edits_);
}

std::optional<ItemKey> NodeGraphSystem::keyOf(Item item) const {
  return NavigationSystem::keyOf(asRebuilt(*graphs(), item));
}

Item NodeGraphSystem::find(const ItemKey& key) const {
  const Item item = NavigationSystem::find(key);
  return showsStages() ? item : asStored(*graphs(), item);
}

std::string NodeGraphSystem::referenceOfKey(const ItemKey& key) const {
  if (key.kind == "stored-node") return NavigationSystem::referenceOfKey(key);
  const EntityId id = idOf(key);
  return id && editedEntity(*files().site->level, edits_.nodes, id) != nullptr ? fmt::format("ent:{}", id.value) : "";
}

EntityId NodeGraphSystem::idOf(const ItemKey& key) const {
  const Item own = map_->entities().find(key);
  return own ? EntityId(own.index) : edits_.addedWithKey(key.text());
}

EntityId NodeGraphSystem::idOf(Item item) const {
  if (item.kind == ItemKind::Entity) return EntityId(item.index);
  const NodeIndex node = isNode(item) && files().site ? graphs()->indexOf(item) : NodeIndex{};
  return node ? graphs()->recording()->node(node).entity : EntityId{};
}

EntityId NodeGraphSystem::idOf(std::string_view reference) const {
  const auto number = reference.starts_with("ent:") ? parseInteger(reference.substr(4)) : std::nullopt;
  return number && *number >= 0 ? EntityId(*number) : idOf(locate(reference).value().item);
}

std::vector<Question> NodeGraphSystem::questions() const {
  return graphQuestions(*this);
}

std::optional<FileType> NodeGraphSystem::fileType() const {
  return files().site ? std::optional(FileType::NodeGraph) : std::nullopt;
}

Result<Bytes> NodeGraphSystem::encode(const Progress& progress) const {
  return catchErrors([&] {
    const Site& site = files().requireMap();
    const Recording& build = *graphs(progress)->recording();
    if (build.stop) refuse("the build stopped. " + tellStop(build, site.profile));
    if (build.graph.routeBytes.empty())
      refuse(fmt::format("routing tables are built for up to {} nodes", kMostRoutedNodes));
    return encodeNod(build.graph);
  });
}

}  // namespace nodescope
