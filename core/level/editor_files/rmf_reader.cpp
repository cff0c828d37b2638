#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/editor_files/readers.h"

namespace nodescope {
namespace {

std::string readShortText(ByteReader& in) {
  return in.name(in.u8());
}

class RmfReader {
 public:
  explicit RmfReader(ByteReader in) : in_(std::move(in)) {}

  EditorFile run() && {
    const float version = in_.f32();
    constexpr std::array kVersions{8, 9, 14, 16, 18, 22};
    const auto isIt = [version](int tenths) { return std::abs(version * 10 - static_cast<float>(tenths)) < 0.01F; };
    if (std::ranges::none_of(kVersions, isIt))
      in_.fail(fmt::format("an .rmf of version {:.3g} cannot be read; the newest is 2.2", version));
    file_.version = static_cast<int>(std::lround(version * 10));
    in_.skip(3);
    if (file_.version >= kRmfWithVisgroupIds) readVisgroups();
    if (readShortText(in_) != "CMapWorld") in_.fail("it does not begin with the world");
    readWorld();
    return std::move(file_);
  }

 private:
  /// What an object takes from those round it.
  struct Parent {
    std::size_t countAt = 0;
    std::size_t depth = 0;
    bool hidden = false;
    std::vector<std::vector<WrittenSide>>* brushes = nullptr;
  };

  void readVisgroups() {
    constexpr std::size_t kSize = 140;
    for (std::size_t left = readCount(in_, kSize, in_.size(), "visgroups"); left > 0; --left) {
      in_.skip(132);
      const std::int32_t id = in_.i32();
      if (in_.u8() == 0 && id != 0) hiddenVisgroups_.insert(id);
      in_.skip(3);
    }
  }

  /// What every object has after its type. Returns whether it is hidden.
  bool readChildren(Parent outer, std::optional<std::size_t>* countAt = nullptr) {
    constexpr std::size_t kDeepest = 256;
    constexpr std::size_t kLeastObject = 12;
    if (outer.depth == kDeepest) in_.fail(fmt::format("groups are nested more than {} deep", kDeepest));
    bool hidden = outer.hidden;
    if (file_.version >= kRmfWithVisgroupIds) {
      hidden |= hiddenVisgroups_.contains(in_.i32());
    } else {
      in_.skip(readCount(in_, 1, in_.size(), "visgroups"));
    }
    in_.skip(3);
    const Parent self{in_.position(), outer.depth + 1, hidden, outer.brushes};
    if (countAt != nullptr) *countAt = self.countAt;
    for (std::size_t left = readCount(in_, kLeastObject, in_.size(), "objects"); left > 0; --left) readObject(self);
    return hidden;
  }

  void readObject(const Parent& parent) {
    const std::size_t begin = in_.position();
    const std::string type = readShortText(in_);
    if (parent.depth == 1) topLevelOrder_.push_back(type == "CMapGroup" ? 0 : type == "CMapSolid" ? 1 : 2);
    if (type == "CMapEntity") return readEntity(parent, begin);
    if (type != "CMapGroup" && type != "CMapSolid")
      in_.fail(fmt::format("expected an object but found \"{}\"", displayText(type.substr(0, 40))));
    readChildren(parent);
    if (type == "CMapSolid") parent.brushes->push_back(readSolid());
  }

  std::vector<WrittenSide> readSolid() {
    constexpr std::size_t kLeastFace = 76;
    if (++solids_ > limits::kBrushes) in_.fail(fmt::format("there are more than {} brushes", limits::kBrushes));
    std::vector<WrittenSide> sides(readCount(in_, kLeastFace, limits::kBrushSides, "sides of a brush"));
    const int version = file_.version;
    for (WrittenSide& side : sides) {
      side.texture = in_.name(version >= 18 ? 260 : version >= 9 ? 40 : 16);
      if (version >= 22) side.axes = readTextureAxes(in_);
      side.rotation = in_.f32();
      if (version < 22) side.shifts = in_.read<Vec2>();
      side.scales = in_.read<Vec2>();
      in_.skip(version >= 18 ? 16 : version >= 14 ? 4 : 0);
      in_.skip(sizeof(Vec3) * readCount(in_, sizeof(Vec3), in_.size(), "corners of a face"));
      for (Exact3& point : side.points) point = asExported(in_.point());
    }
    return sides;
  }

  /// Returns the class.
  std::string readEntityData(Entity& entity, EntityRecord& record) {
    record.className.begin = in_.position();
    std::string className = readShortText(in_);
    record.className.end = in_.position();
    in_.skip(4);
    record.flagsAt = in_.position();
    const std::int32_t flags = in_.i32();
    readPairs(in_, readShortText, entity, record);
    if (file_.version >= kRmfWithSpareBytes) in_.skip(12);
    // Only J.A.C.K. writes the key, and Hammer then leaves it stale.
    hasFlagKeys_ |= entity.has("spawnflags");
    std::erase_if(entity.keys, [](const KeyValue& pair) { return pair.key == "spawnflags"; });
    if (flags != 0) entity.keys.insert(entity.keys.begin(), {"spawnflags", std::to_string(flags)});
    return className;
  }

  void readEntity(Parent parent, std::size_t begin) {
    constexpr std::uint16_t kPointEntity = 2;
    EditorEntity read{.inGroup = parent.depth > 1};
    EntityRecord record{.memberCountAt = parent.countAt};
    parent.brushes = &read.brushes;
    read.hidden = readChildren(parent);
    std::string className = readEntityData(read.entity, record);
    const bool isPoint = in_.u16() == kPointEntity && read.brushes.empty();
    record.originAt = in_.position();
    const std::optional<Vec3> origin = isPoint ? std::optional(glm::round(in_.point())) : std::nullopt;
    in_.skip(isPoint ? 4 : 16);
    record.whole = {begin, in_.position()};
    // An export leaves out a brush entity that has lost its brushes.
    if (!isPoint && read.brushes.empty()) return;
    addOwnFields(read.entity, std::move(className), origin);
    read.record = std::move(record);
    addEntity(in_, std::move(read), file_.entities);
  }

  void readWorld() {
    EditorEntity world;
    file_.entities.emplace_back();
    readChildren({.brushes = &world.brushes}, &file_.worldCountAt);
    file_.appendAt = in_.position();
    EntityRecord unused;
    readEntityData(world.entity, unused);
    addOwnFields(world.entity, "worldspawn", std::nullopt);
    file_.entities.front() = std::move(world);
    if (file_.version >= kRmfWithVisgroupIds) readPaths();
    file_.orderIsDoubtful = std::ranges::is_sorted(topLevelOrder_) && (hasFlagKeys_ || in_.remaining() == 0);
  }

  void readPaths() {
    constexpr std::size_t kName = 128;
    for (std::size_t paths = readCount(in_, 2 * kName, limits::kEntities, "paths"); paths > 0; --paths) {
      EditorPath path{in_.name(kName), in_.name(kName), in_.i32()};
      path.stops.resize(readCount(in_, kName, limits::kEntities, "stops of a path"));
      for (EditorPath::Stop& stop : path.stops) {
        stop.place = glm::round(in_.point());
        in_.skip(4);
        stop.name = in_.name(kName);
        EntityRecord unused;
        readPairs(in_, readShortText, stop.keys, unused);
      }
      addStops(in_, path, file_.entities);
    }
  }

  ByteReader in_;
  EditorFile file_;
  std::set<std::int32_t> hiddenVisgroups_;
  std::vector<int> topLevelOrder_;  ///< J.A.C.K. writes groups, then solids, then entities.
  std::size_t solids_ = 0;
  bool hasFlagKeys_ = false;
};

}  // namespace

EditorFile readRmf(ByteReader in) {
  return RmfReader(std::move(in)).run();
}

}  // namespace nodescope
