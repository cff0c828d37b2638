#include <gmock/gmock.h>

#include "core/base/io/byte_reader.h"
#include "core/base/io/saver.h"
#include "core/base/io/text.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

TEST(ByteReader, AnOverrunNamesTheFileTheSectionAndTheByte) {
  const Bytes bytes(10);
  const auto result = catchErrors([&] {
    ByteReader part = ByteReader(bytes, "a.bsp").section(4, 6, "planes");
    part.i32();
    return part.i32();
  });
  ASSERT_FALSE(result);
  EXPECT_THAT(result.error().message(), HasSubstr("a.bsp: planes, byte 8: 4 more bytes are needed but 2 are left"));
}

TEST(ByteReader, RefusesNegativeAndOversizedCounts) {
  const Bytes bytes(10);
  for (const std::int64_t count : {-1, 3, 0x7FFFFFFF}) {
    EXPECT_FALSE(catchErrors([&] { return ByteReader(bytes, "a").records(count, 4, "nodes").size(); })) << count;
  }
}

TEST(Text, CodePageBytesBecomeUtf8AndUtf8Stays) {
  EXPECT_EQ(displayText("t\xFCr \x80\x1B"), "tür € ");
  EXPECT_EQ(displayText("tür"), "tür");
}

TEST(Text, PointsAreThreeFiniteNumbers) {
  EXPECT_EQ(parsePoint("1,-2.5, +3"), Vec3(1, -2.5, 3));
  for (const char* bad : {"1,2", "1,2,3,4", "1,2,nan", "1,2,1e30", "a,b,c", ""}) EXPECT_FALSE(parsePoint(bad)) << bad;
  EXPECT_EQ(formatPoint({-0.01F, 36.53F, 128}), "0 36.5 128");
}

TEST(FileRef, FindsNeighboursInAnyLetterCase) {
  const ScratchFolder folder;
  const FileRef map = diskFile(folder.write("Maps/Büro 1.BSP", asBytes("map")));
  folder.write("Maps/GRAPHS/Büro 1.Nod", asBytes("graph"));
  const auto graph = map.folder().find("graphs/" + map.stem() + ".nod");
  ASSERT_TRUE(graph);
  EXPECT_EQ(asText(*graph->read()), "graph");
  EXPECT_EQ(graph->folder().find("../büro 1.bsp")->path, map.path);
  EXPECT_FALSE(map.folder().find("graphs/other.nod"));
}

TEST(Saver, ReplacesWholeOrNotAtAll) {
  const ScratchFolder folder;
  const auto file = folder.write("a.nod", asBytes(std::string_view("\x10\0\0\0 old", 8)));
  Saver saver;
  ASSERT_TRUE(saver.save(file, FileType::NodeGraph, asBytes("new")));
  EXPECT_EQ(asText(*diskFile(file).read()), "new");

  const Result<Saved> failed = saver.save(folder.path() / "missing" / "a.nod", FileType::NodeGraph, asBytes("x"));
  ASSERT_FALSE(failed);
  EXPECT_THAT(failed.error().message(), HasSubstr("missing/a.nod: cannot be written"));
  EXPECT_FALSE(saver.save(folder.path(), FileType::NodeGraph, asBytes("x")));
  EXPECT_EQ(diskFile(folder.path()).source->list(pathToUtf8(folder.path())), std::vector<std::string>{"a.nod"});
}

}  // namespace
}  // namespace nodescope::testing
