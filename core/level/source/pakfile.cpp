#include "core/level/source/pakfile.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/lzma.h"

namespace nodescope {
namespace {

class Pakfile final : public FileSource {
 public:
  Pakfile(ByteSpan zip, std::string mapFile) : zip_(zip.begin(), zip.end()), mapFile_(std::move(mapFile)) {}

  void readDirectory() {
    if (zip_.empty()) return;
    ByteReader zip(zip_, mapFile_, "pakfile lump");
    const std::size_t end = asText(zip_).rfind("PK\x05\x06");
    if (end == std::string_view::npos) zip.fail("it has no ZIP directory");
    zip.seek(static_cast<std::int64_t>(end) + 10);
    const int count = zip.u16();
    zip.skip(4);
    zip.seek(zip.u32());
    for (int index = 0; index < count; ++index) readEntry(zip);
  }

  Result<Bytes> read(const std::string& path) const override {
    const auto found = entries_.find(path);
    if (found == entries_.end()) return Failure(Error{describe(path), {}, "there is no such file"});
    return catchErrors([&] { return unpack(found->second, ByteReader(zip_, describe(path))); });
  }
  std::vector<std::string> list(const std::string& folder) const override { return names_.list(folder); }
  std::string describe(const std::string& path) const override { return mapFile_ + ":" + displayText(path); }

 private:
  enum class Method : std::uint16_t { Stored = 0, Lzma = 14 };
  struct Entry {
    Method method = Method::Stored;
    std::uint32_t packedSize = 0;
    std::uint32_t size = 0;
    std::uint32_t offset = 0;
  };

  void readEntry(ByteReader& zip) {
    if (asText(zip.bytes(4)) != "PK\x01\x02") zip.fail("its ZIP directory is damaged");
    Entry entry;
    zip.skip(6);
    entry.method = zip.read<Method>();
    zip.skip(8);
    entry.packedSize = zip.u32();
    entry.size = zip.u32();
    const std::size_t nameSize = zip.u16();
    const std::size_t extraSize = zip.u16();
    const std::size_t commentSize = zip.u16();
    zip.skip(8);
    entry.offset = zip.u32();
    std::string name = zip.name(nameSize);
    zip.skip(extraSize + commentSize);
    std::ranges::replace(name, '\\', '/');
    if (name.empty() || name.ends_with('/')) return;
    names_.add(name, {});
    entries_[name] = entry;
  }

  static Bytes unpack(const Entry& entry, ByteReader zip) {
    zip.seek(std::int64_t{entry.offset} + 26);
    const std::size_t nameSize = zip.u16();
    zip.skip(nameSize + zip.u16());
    ByteReader data = zip.records(entry.packedSize, 1, "packed data");
    if (entry.method == Method::Lzma) {
      data.skip(4);  // The packer's version, and the size of the properties.
      return unpackLzma(data, entry.size);
    }
    if (entry.method != Method::Stored) {
      data.fail(fmt::format("it is packed with ZIP method {}, which the game cannot read either",
                            static_cast<int>(entry.method)));
    }
    const ByteSpan bytes = data.bytes(data.size());
    return {bytes.begin(), bytes.end()};
  }

  Bytes zip_;
  std::string mapFile_;
  std::map<std::string, Entry> entries_;
  MemorySource names_;
};

}  // namespace

FileRef openPakfile(ByteReader lump, const std::string& mapFile, std::vector<std::string>& warnings) {
  auto pakfile = std::make_shared<Pakfile>(lump.bytes(lump.size()), mapFile);
  try {
    pakfile->readDirectory();
  } catch (const InputError& failure) {
    warnings.push_back("Not all files packed into the map can be read: " + failure.error().cause + ".");
  }
  return {std::move(pakfile), {}};
}

}  // namespace nodescope
