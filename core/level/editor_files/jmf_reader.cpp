#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/level/editor_files/readers.h"

namespace nodescope {
namespace {

constexpr std::size_t kWord = 4;

/// A negative length stands for no text.
std::string readLongText(ByteReader& in) {
  const auto length = static_cast<std::size_t>(std::max(in.i32(), 0));
  if (length > limits::kValueLength)
    in.fail(fmt::format("a key or its value is longer than {} characters", limits::kValueLength));
  return in.name(length);
}

class JmfReader {
 public:
  explicit JmfReader(ByteReader in) : in_(std::move(in)) {}

  EditorFile run() && {
    constexpr std::size_t kCamera = 32;
    in_.skip(kWord);
    file_.version = in_.i32();
    if (file_.version != 121 && file_.version != 122)
      in_.fail(fmt::format("a .jmf of version {} cannot be read; only 121 and 122 can", file_.version));
    for (std::size_t left = readCount(in_, kWord, in_.size(), "export paths"); left > 0; --left) readLongText(in_);
    for (int background = 0; file_.version == 122 && background < 3; ++background) skipNamed(32);
    readGroups();
    for (std::size_t left = readCount(in_, kWord, in_.size(), "visgroups"); left > 0; --left) skipNamed(9);
    in_.skip(2 * sizeof(Vec3));
    skipRecords(kCamera, "cameras");
    std::vector<EditorPath> paths(readCount(in_, 6 * kWord, limits::kEntities, "paths"));
    for (EditorPath& path : paths) readPath(path);
    while (in_.remaining() > 0) readEntity();
    if (file_.entities.empty() || file_.entities.front().entity.className() != "worldspawn")
      in_.fail("it does not begin with the world");
    file_.appendAt = in_.position();
    for (const EditorPath& path : paths) addStops(in_, path, file_.entities);
    return std::move(file_);
  }

 private:
  void skipNamed(std::size_t rest) {
    readLongText(in_);
    in_.skip(rest);
  }

  void skipRecords(std::size_t size, std::string_view what) { in_.skip(size * readCount(in_, size, in_.size(), what)); }

  std::optional<std::size_t> countOfGroup(std::int32_t id) const {
    const auto found = countsAt_.find(id);
    return found == countsAt_.end() ? std::nullopt : std::optional(found->second);
  }

  void readGroups() {
    constexpr std::size_t kSize = 20;
    constexpr std::size_t kCountOffset = 12;
    std::map<std::size_t, std::int32_t> parents;
    for (std::size_t left = readCount(in_, kSize, in_.size(), "groups"); left > 0; --left) {
      const std::size_t begin = in_.position();
      const auto fields = in_.read<std::array<std::int32_t, 5>>();
      if (fields[0] != 0) countsAt_[fields[0]] = begin + kCountOffset;
      parents[begin] = fields[1];
    }
    for (const auto& [begin, parent] : parents)
      file_.groups[begin + kCountOffset] = {{begin, begin + kSize}, countOfGroup(parent)};
  }

  void readPath(EditorPath& path) {
    path.className = readLongText(in_);
    path.name = readLongText(in_);
    path.direction = in_.i32();
    in_.skip(2 * kWord);
    path.stops.resize(readCount(in_, 11 * kWord, limits::kEntities, "stops of a path"));
    for (EditorPath::Stop& stop : path.stops) {
      stop.name = readLongText(in_);
      if (std::string fired = readLongText(in_); !fired.empty()) stop.keys.set("message", std::move(fired));
      stop.place = in_.point();
      in_.skip(sizeof(Vec3) + 2 * kWord);
      EntityRecord unused;
      readPairs(in_, readLongText, stop.keys, unused);
    }
  }

  void readEntity() {
    constexpr std::int32_t kIsPoint = 0x1;
    constexpr std::int32_t kIsHidden = 0x8;
    constexpr int kKeyNames = 13;
    constexpr std::size_t kDisplayBlock = 80;
    EntityRecord record{.whole = {in_.position()}, .className = {in_.position()}};
    std::string className = readLongText(in_);
    record.originAt = record.className.end = in_.position();
    ByteReader origin = in_.records(1, sizeof(Vec3), "origin");
    const std::int32_t flags = in_.i32();
    record.memberCountAt = countOfGroup(in_.i32());
    in_.skip(2 * kWord);
    for (int name = 0; name < kKeyNames; ++name) readLongText(in_);
    record.flagsAt = in_.position();
    record.anglesAt = in_.position() + kWord;
    in_.skip(kDisplayBlock);
    EditorEntity read{.hidden = (flags & kIsHidden) != 0, .inGroup = record.memberCountAt.has_value()};
    readPairs(in_, readLongText, read.entity, record);
    skipRecords(kWord, "visgroups");
    const std::size_t brushes = readCount(in_, 7 * kWord, limits::kBrushes, "brushes");
    for (std::size_t brush = 0; brush < brushes; ++brush) {
      if (std::vector<WrittenSide> sides = readBrushSides(); !sides.empty()) read.brushes.push_back(std::move(sides));
    }
    record.whole.end = in_.position();
    const bool isPoint = (flags & kIsPoint) != 0 && brushes == 0 && !file_.entities.empty();
    addOwnFields(read.entity, std::move(className), isPoint ? std::optional(origin.point()) : std::nullopt);
    read.record = std::move(record);
    addEntity(in_, std::move(read), file_.entities);
  }

  std::vector<WrittenSide> readBrushSides() {
    constexpr std::size_t kPatch = 37'004;
    constexpr std::size_t kLeastFace = 156;
    if (++brushes_ > limits::kBrushes) in_.fail(fmt::format("there are more than {} brushes", limits::kBrushes));
    const std::size_t patches = readCount(in_, kPatch, in_.size(), "curves");
    in_.skip(4 * kWord);
    skipRecords(kWord, "visgroups");
    std::vector<WrittenSide> sides(readCount(in_, kLeastFace, limits::kBrushSides, "sides of a brush"));
    for (WrittenSide& side : sides) readFace(side);
    in_.skip(patches * kPatch);
    return sides;
  }

  /// A face of fewer than three corners keeps points that span no plane, and is left out like such a side of a .map.
  void readFace(WrittenSide& side) {
    constexpr std::size_t kVertex = 24;
    in_.skip(kWord);
    const std::size_t corners = readCount(in_, kVertex, in_.size(), "corners of a face");
    side.axes = readTextureAxes(in_);
    side.scales = in_.read<Vec2>();
    side.rotation = in_.f32();
    in_.skip(5 * kWord);
    side.texture = in_.name(64);
    in_.skip(5 * kWord);
    ByteReader vertices = in_.records(static_cast<std::int64_t>(corners), kVertex, "corners");
    if (corners < 3) return;
    for (const std::size_t point : {1U, 0U, 2U}) {
      side.points[point] = asExported(vertices.point());
      vertices.skip(kVertex - sizeof(Vec3));
    }
  }

  ByteReader in_;
  EditorFile file_{EditorFormat::Jmf};
  std::map<std::int32_t, std::size_t> countsAt_;  ///< By a group's id.
  std::size_t brushes_ = 0;
};

}  // namespace

EditorFile readJmf(ByteReader in) {
  return JmfReader(std::move(in)).run();
}

}  // namespace nodescope
