#include "core/workspace/steam.h"

#include <gtest/gtest.h>

#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

TEST(Steam, ModsAreFoundOnceInEveryLibrary) {
  const ScratchFolder scratch;
  const std::filesystem::path steam = scratch.path() / "Steam";
  scratch.write("Steam/SteamApps/common/Half-Life/valve/liblist.gam", asBytes("// Valve\r\ngame \"Half-Life\"\r\n"));
  scratch.write("Steam/SteamApps/common/Half-Life/platform/config.txt", asBytes("no mod"));
  scratch.write("More Games/steamapps/common/Half-Life/caf/liblist.gam", asBytes("game \"Caf\xE9 Noir\""));
  const std::string list = "\"0\"\n{\n\t\"path\"\t\t\"" + pathToUtf8(steam) + "\"\n}\n\"1\"\n{\n\t\"path\"\t\t\"" +
                           pathToUtf8(scratch.path()) + "/More Games\"\n}";
  scratch.write("Steam/SteamApps/libraryfolders.vdf", asBytes(list));

  const std::vector<InstalledMod> mods = findInstalledMods(std::array{steam, scratch.path() / "absent"});
  ASSERT_EQ(mods.size(), 2U);
  EXPECT_EQ(mods[0].title, "Caf\xC3\xA9 Noir");
  EXPECT_EQ(mods[1].folder.filename(), "valve");
}

}  // namespace
}  // namespace nodescope::testing
