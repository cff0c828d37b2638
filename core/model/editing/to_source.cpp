#include "core/model/editing/to_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/io/text.h"
#include "core/model/editing/to_vmf.h"
#include "core/model/item_key.h"

namespace nodescope {
namespace {

/// The nodes of this class in this place, in entity order.
std::vector<EntityId> twinsOf(const Entity& node, const Level& level) {
  std::vector<EntityId> twins;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    const Entity& other = level.entity(id);
    if (other.className() == node.className() && isSamePlace(other.origin(), node.origin())) twins.push_back(id);
  }
  return twins;
}

class Carrier {
 public:
  Carrier(const Level& compiled, const NodeChanges& changes, const Level& source)
      : compiled_(compiled), changes_(changes), source_(source), appliedBefore_(wasAppliedBefore()) {}

  SourceChanges run() && {
    for (const auto& [id, after] : changes_) {
      const Entity* before = id.index() < compiled_.entities.size() ? &compiled_.entity(id) : nullptr;
      if (before == nullptr && !after) continue;
      if (before != nullptr && after && hasSameValues(*before, *after)) continue;
      (before != nullptr ? carryChange(id, *before, after) : carryNew(*after)).push_back(tellChange(before, after));
    }
    return std::move(out_);
  }

 private:
  /// Whether the source has a node there that the compiled map does not account for, as after applying once.
  bool hasArrived(const Entity& node) const {
    const auto stays = [this, &node](EntityId twin) {
      const Entity* edited = editedEntity(compiled_, changes_, twin);
      return edited != nullptr && isSamePlace(edited->origin(), node.origin());
    };
    const std::vector<EntityId> own = twinsOf(node, compiled_);
    const std::size_t inSource = twinsOf(node, source_).size();
    return inSource > own.size() || (appliedBefore_ && std::cmp_greater(inSource, std::ranges::count_if(own, stays)));
  }

  /// One node may have taken another's place, so a node in the old place does not prove that nothing has moved. But
  /// then every node that should be somewhere new is there.
  bool wasAppliedBefore() const {
    bool anyIsNew = false;
    for (const auto& [id, after] : changes_) {
      if (!after) continue;
      const std::size_t inSource = twinsOf(*after, source_).size();
      if (inSource == 0) return false;
      anyIsNew |= inSource > twinsOf(*after, compiled_).size();
    }
    return anyIsNew;
  }

  /// Whether the changes put another node where this one was.
  bool isRefilled(const Entity& node) const {
    return std::ranges::any_of(changes_, [&](const auto& change) {
      return change.second && isSamePlace(change.second->origin(), node.origin());
    });
  }

  /// These return the list that the change belongs in.
  std::vector<std::string>& carryNew(const Entity& node) {
    if (hasArrived(node)) return out_.alreadyThere;
    out_.changes[unusedId(source_, out_.changes)] = node;
    return out_.carried;
  }

  std::vector<std::string>& carryChange(EntityId id, const Entity& before, const std::optional<Entity>& after) {
    const bool isNewPlace =
        after && (!isSamePlace(before.origin(), after->origin()) || before.className() != after->className());
    if (isNewPlace && hasArrived(*after)) return out_.alreadyThere;
    const std::vector<EntityId> own = twinsOf(before, compiled_);
    const std::vector<EntityId> partners = twinsOf(before, source_);
    if (partners.size() != own.size() || (!after && appliedBefore_ && isRefilled(before))) return out_.unpaired;
    const EntityId partner = partners[static_cast<std::size_t>(std::ranges::find(own, id) - own.begin())];
    const std::optional<Entity> wanted =
        after ? std::optional(withDifference(source_.entity(partner), before, *after)) : std::nullopt;
    if (wanted && hasSameValues(*wanted, source_.entity(partner))) return out_.alreadyThere;
    out_.changes[partner] = wanted;
    return out_.carried;
  }

  const Level& compiled_;
  const NodeChanges& changes_;
  const Level& source_;
  bool appliedBefore_;
  SourceChanges out_;
};

/// Whether it is a Source map, whose source is a .vmf.
bool isVbsp(const FileRef& compiled) {
  const Result<Bytes> start = catchErrors([&] {
    return (compiled.isPacked() ? compiled.read() : compiled.source->openForRanges(compiled.path).value()(0, 4))
        .value();
  });
  return start && asText(*start).starts_with("VBSP");
}

std::optional<FileRef> findVmfOf(const FileRef& compiled) {
  const std::string mod = compiled.folder().folder().name();
  for (const char* pattern : {"", "mapsrc/", "../mapsrc/", "src/", "../sdk_content/maps/", "../../sdk_content/maps/",
                              "../../sourcesdk_content/{}/mapsrc/", "../../../sourcesdk_content/{}/mapsrc/",
                              "../../../content/{}/mapsrc/", "../../../content/{}/maps/"}) {
    if (auto found = compiled.folder().find(fmt::format(fmt::runtime(pattern), mod) + compiled.stem() + ".vmf"))
      return found;
  }
  return std::nullopt;
}

/// The SDKs keep sources apart from the mods: in sdk_content/maps, or in sourcesdk_content/MOD/mapsrc.
std::optional<FileRef> findCompileFromSdk(const FileRef& source) {
  const FileRef above = source.folder().folder();
  const std::string map = "/maps/" + source.stem() + ".bsp";
  if (foldedName(above.name()) != "sdk_content") {
    if (auto found = above.find("../../" + above.name() + map)) return found;
    return above.find("../../game/" + above.name() + map);
  }
  for (const std::string& mod : source.source->list(above.folder().path)) {
    if (auto found = above.folder().find(mod + map)) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<FileRef> findSourceOf(const FileRef& compiled) {
  if (compiled.extension() == ".vmf") return compiled;
  if (isVbsp(compiled)) return findVmfOf(compiled);
  std::optional<FileRef> best;
  const auto rankOf = [](const FileRef& file) {
    return std::pair(file.extension() != ".map", file.source->modified(file.path));
  };
  for (const char* folder : {"", "mapsrc/", "../mapsrc/"}) {
    for (const char* extension : {".jmf", ".rmf", ".map"}) {
      const std::optional<FileRef> found = compiled.folder().find(folder + compiled.stem() + extension);
      if (found && (!best || rankOf(*best) < rankOf(*found))) best = found;
    }
  }
  return best;
}

std::optional<FileRef> findCompileOf(const FileRef& source) {
  for (const char* folder : {"", "../maps/", "maps/", "../"}) {
    if (std::optional<FileRef> found = source.folder().find(folder + source.stem() + ".bsp")) return found;
  }
  return source.extension() == ".vmf" ? findCompileFromSdk(source) : std::nullopt;
}

SourceChanges carryToSource(const Level& compiled, const NodeChanges& changes, const Level& source) {
  if (source.format == LevelFormat::Vmf) return carryToVmf(compiled, changes, source);
  return Carrier(compiled, changes, source).run();
}

}  // namespace nodescope
