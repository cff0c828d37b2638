#include "tests/support/model_writer.h"

#include <array>

#include "core/base/io/byte_writer.h"

namespace nodescope::testing {
namespace {

constexpr std::size_t kLedgeBytes = 16 + 12 * 16 + 8 * 16;

void writeInts(ByteWriter& out, std::initializer_list<std::size_t> values) {
  for (const std::size_t value : values) out.write<std::uint32_t>(static_cast<std::uint32_t>(value));
}

void writeLedge(ByteWriter& out, const Bounds& box) {
  constexpr std::array<std::array<std::size_t, 4>, 6> kQuads{
      {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  writeInts(out, {16 + 12 * 16, 0, 0, 12});
  for (const auto& quad : kQuads) writeInts(out, {0, quad[0], quad[1], quad[2], 0, quad[0], quad[2], quad[3]});
  for (unsigned corner = 0; corner < 8; ++corner) {
    const Vec3 point = glm::mix(box.low, box.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
    out.write<Vec3>(Vec3(point.x, -point.z, point.y) * 0.0254F);
    out.zeros(4);
  }
}

}  // namespace

Bytes phyOf(std::span<const Bounds> boxes) {
  ByteWriter surface;
  surface.zeros(32);
  writeInts(surface, {48 + (boxes.size() + 1) * kLedgeBytes, 0, 0});
  surface.append(asBytes("IVPS"));
  Bounds all;
  for (const Bounds& box : boxes) {
    writeLedge(surface, box);
    all.add(box);
  }
  writeLedge(surface, all);
  const auto writeNode = [&](std::size_t right, std::size_t ledge) {
    writeInts(surface, {right, 48 + ledge * kLedgeBytes - surface.size()});
    surface.zeros(20);
  };
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    if (box + 1 < boxes.size()) writeNode(56, boxes.size());
    writeNode(0, box);
  }
  ByteWriter out;
  writeInts(out, {16, 0, 1, 0, surface.size() + 28});
  out.append(asBytes("VPHY"));
  writeInts(out, {0x100, surface.size(), 0, 0, 0, 0});
  out.append(std::move(surface).take());
  return std::move(out).take();
}

Bytes mdlOf(const Bounds& hull, std::uint32_t contents) {
  ByteWriter out;
  out.append(asBytes("IDST"));
  writeInts(out, {48});
  out.zerosUpTo(104);
  out.write<Bounds>(hull);
  out.zerosUpTo(332);
  writeInts(out, {contents});
  return std::move(out).take();
}

VpkFiles vpkOf(const std::vector<VpkFile>& files, int version) {
  ByteWriter tree;
  ByteWriter own;
  ByteWriter archive;
  for (const VpkFile& file : files) {
    const std::size_t slash = file.path.rfind('/');
    const std::size_t dot = file.path.rfind('.');
    for (const std::string& name :
         {file.path.substr(dot + 1), file.path.substr(0, slash), file.path.substr(slash + 1, dot - slash - 1)}) {
      tree.append(asBytes(name));
      tree.zeros(1);
    }
    ByteWriter& data = file.inArchive ? archive : own;
    tree.zeros(4);
    tree.write<std::uint16_t>(file.preload);
    tree.write<std::uint16_t>(file.inArchive ? 0 : 0x7FFF);
    writeInts(tree, {data.size(), file.bytes.size() - file.preload});
    tree.write<std::uint16_t>(0xFFFF);
    tree.append(ByteSpan(file.bytes).first(file.preload));
    data.append(ByteSpan(file.bytes).subspan(file.preload));
    tree.zeros(2);
  }
  tree.zeros(1);
  ByteWriter out;
  writeInts(out, {0x55AA1234, static_cast<std::size_t>(version), tree.size()});
  if (version == 2) writeInts(out, {own.size(), 0, 0, 0});
  out.append(std::move(tree).take());
  out.append(std::move(own).take());
  return {std::move(out).take(), std::move(archive).take()};
}

Bytes lumpPatchOf(int lump, std::string_view content, int revision) {
  ByteWriter out;
  writeInts(out, {20, static_cast<std::size_t>(lump), 0, content.size(), static_cast<std::size_t>(revision)});
  out.append(asBytes(content));
  return std::move(out).take();
}

}  // namespace nodescope::testing
