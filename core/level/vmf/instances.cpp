#include "core/level/vmf/instances.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/impostor.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/vmf/instance_placement.h"
#include "core/level/vmf/instance_search.h"

namespace nodescope {
namespace {

constexpr std::size_t kDeepestInstance = 16;
/// For all copies together. A few small files that include each other many times could fill any memory.
constexpr std::size_t kMostCopiedBytes = std::size_t{256} << 20;

std::size_t bytesHeldBy(const VmfEntity& held) {
  std::size_t bytes = sizeof(held) + held.instance.size();
  for (const KeyValue& pair : held.entity.keys) bytes += sizeof(pair) + pair.key.size() + pair.value.size();
  for (const VmfSolid& solid : held.solids) {
    bytes += sizeof(solid);
    for (const VmfSide& side : solid.sides) {
      bytes += sizeof(side) + side.material.size();
      if (side.displacement) bytes += side.displacement->offsets.size() * sizeof(Vec3);
    }
  }
  return bytes;
}

bool isInstance(const VmfEntity& each) {
  return equalsIgnoringCase(each.entity.className(), "func_instance");
}

bool isOfAlienSwarm(const VmfEntity& each) {
  const std::string_view name = each.entity.className();
  return name.starts_with("asw_") || name.starts_with("rd_") || name.ends_with("_marine_hint");
}

void raiseId(Entity& entity, std::string_view key, int by) {
  if (entity.integer(key) > 0) entity.set(key, std::to_string(std::int64_t{entity.integer(key)} + by));
}

/// The highest ids so far, by which those of the next instance are raised.
struct HighestIds {
  int entity = 0;
  int node = 0;

  void count(const Entity& counted) {
    entity = std::max(entity, counted.integer("hammerid"));
    node = std::max(node, counted.integer("nodeid"));
  }
};

class InstanceMerger {
 public:
  InstanceMerger(const FileRef& map, VmfFacts& facts, const Progress& progress)
      : search_(map), facts_(facts), progress_(progress) {}

  VmfMap readMerged(const FileRef& file) {
    VmfMap map = readAlone(file);
    raisesNodeIds_ |= std::ranges::any_of(map.entities, isOfAlienSwarm);
    HighestIds highest;
    std::vector<Entity> instances;
    for (const VmfEntity& each : map.entities) {
      highest.count(each.entity);
      if (isInstance(each)) instances.push_back(each.entity);
    }
    std::erase_if(map.entities, isInstance);
    including_.push_back(file.path);
    for (const Entity& instance : instances) {
      progress_.report("Reading instances", 0);
      if (const VmfMap* content = contentOf(instance, file)) merge(instance, *content, highest, map);
    }
    including_.pop_back();
    return map;
  }

  void warn(std::vector<std::string>& warnings) const {
    if (!missing_.empty()) {
      warnings.push_back(fmt::format(
          "Not found, so left out with all their brushes and nodes: the {} {}. Instances are looked for beside the "
          "map, in the folders above it, and in the InstancePath of gameinfo.txt.",
          missing_.size() == 1 ? "instance" : "instances", listed({missing_.begin(), missing_.end()})));
    }
    for (const std::string& fault : faults_) warnings.push_back(fmt::format("An instance is left out. {}.", fault));
  }

 private:
  VmfMap readAlone(const FileRef& file) {
    const Bytes bytes = file.read().value();
    if (auto impostor = describeImpostor(bytes)) throw InputError({file.describe(), {}, std::move(*impostor)});
    bytesRead_ += bytes.size();
    if (bytesRead_ > limits::kFileBytes) refuse("it is too large together with its instances");
    return readVmfMap(asText(bytes), file.describe());
  }

  /// Null if it cannot be had.
  const VmfMap* contentOf(const Entity& instance, const FileRef& including) {
    if (trimmed(instance.text("file")).empty()) return nullptr;
    const std::optional<FileRef> file = search_.find(including, instance.text("file"));
    const VmfMap* content = nullptr;
    if (!file) {
      missing_.insert(displayText(instance.text("file").substr(0, 200)));
    } else if (std::ranges::count(including_, file->path) > 0) {
      faults_.insert(file->describe() + ": it includes itself");
    } else if (including_.size() > kDeepestInstance) {
      faults_.insert(fmt::format("{}: instances are nested over {} deep", file->describe(), kDeepestInstance));
    } else {
      content = readOnce(*file);
    }
    facts_.lacksInstances |= content == nullptr;
    return content;
  }

  const VmfMap* readOnce(const FileRef& file) {
    const auto [entry, isNew] = contents_.try_emplace(file.path);
    std::optional<VmfMap>& content = entry->second;
    if (!isNew) return content ? &*content : nullptr;
    facts_.instanceFiles.push_back(file);
    Result<VmfMap> read = catchErrors([&] { return readMerged(file); });
    if (!read) {
      // A limit on the whole map is no one file's fault.
      if (read.error().file.empty()) throw InputError(read.error());
      faults_.insert(read.error().message());
      return nullptr;
    }
    for (VmfEntity& each : read->entities) {
      if (each.instance.empty()) each.instance = displayText(file.name());
    }
    return &content.emplace(std::move(*read));
  }

  void merge(const Entity& instance, const VmfMap& content, HighestIds& highest, VmfMap& map) {
    std::vector<VmfEntity> entities = content.entities;
    unnamed_ += instance.name().empty() ? 1 : 0;
    InstancePlacement(instance, fmt::format("InstanceAuto{}", unnamed_)).apply(entities);
    for (const VmfEntity& each : entities) bytesCopied_ += bytesHeldBy(each);
    if (bytesCopied_ > kMostCopiedBytes || map.entities.size() + entities.size() > limits::kEntities)
      refuse("its instances add up to more than any compiler takes");
    std::ranges::move(entities[0].solids, std::back_inserter(map.entities[0].solids));
    const HighestIds before = highest;
    for (VmfEntity& each : std::span(entities).subspan(1)) {
      raiseIds(each.entity, before);
      highest.count(each.entity);
      map.highestNodeId = std::max(map.highestNodeId, highestNodeIdOf(each.entity));
      map.entities.push_back(std::move(each));
    }
  }

  void raiseIds(Entity& entity, const HighestIds& by) const {
    raiseId(entity, "hammerid", by.entity);
    if (!raisesNodeIds_) return;
    raiseId(entity, "nodeid", by.node);
    for (const char* key : kNodeReferenceKeys) raiseId(entity, key, by.node);
  }

  InstanceSearch search_;
  VmfFacts& facts_;
  const Progress& progress_;
  std::vector<std::string> including_;
  std::map<std::string, std::optional<VmfMap>> contents_;
  std::set<std::string> missing_;
  std::set<std::string> faults_;
  bool raisesNodeIds_ = false;  ///< Alien Swarm's compiler does. With Half-Life 2's, instances repeat Node IDs.
  std::size_t unnamed_ = 0;
  std::size_t bytesRead_ = 0;
  std::size_t bytesCopied_ = 0;
};

}  // namespace

VmfMap readWithInstances(const FileRef& file, VmfFacts& facts, std::vector<std::string>& warnings,
                         const Progress& progress) {
  InstanceMerger merger(file, facts, progress);
  VmfMap map = merger.readMerged(file);
  merger.warn(warnings);
  return map;
}

}  // namespace nodescope
