#include <gmock/gmock.h>
#include <windows.h>

#include <thread>

#include "core/base/io/saver.h"
#include "core/workspace/steam.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

using Hold = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Opens a file as another program would.
Hold holdOpen(const fs::path& file, DWORD access, DWORD sharing) {
  return {CreateFileW(file.c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr), CloseHandle};
}

TEST(OnWindows, AFileThatIsHeldOpenIsLeftAsItIsAndTheCauseIsNamed) {
  constexpr DWORD kReadWrite = FILE_SHARE_READ | FILE_SHARE_WRITE;
  for (const DWORD sharing : {DWORD{0}, DWORD{FILE_SHARE_READ}, kReadWrite, kReadWrite | FILE_SHARE_DELETE}) {
    const ScratchFolder folder;
    const fs::path file = folder.write("a.map", asBytes("old"));
    Hold hold = holdOpen(file, GENERIC_READ, sharing);
    const Result<Saved> saved = Saver().save(file, FileType::MapSource, asBytes("new"));
    ASSERT_FALSE(saved) << sharing;
    EXPECT_THAT(saved.error().message(), HasSubstr("a.map: cannot be written: another program has it open"));
    hold.reset();
    EXPECT_EQ(folder.text("a.map"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1) << sharing;
  }
}

TEST(OnWindows, AFileThatIsSoonReleasedIsSaved) {
  const ScratchFolder folder;
  const fs::path file = folder.write("a.map", asBytes("old"));
  const std::jthread scanner([hold = holdOpen(file, GENERIC_READ, FILE_SHARE_READ)]() mutable {
    Sleep(50);
    hold.reset();
  });
  EXPECT_TRUE(Saver().save(file, FileType::MapSource, asBytes("new")));
  EXPECT_EQ(folder.text("a.map"), "new");
}

TEST(OnWindows, ReadingAMapNeverKeepsTheCompilerFromWritingOrDeletingIt) {
  const ScratchFolder folder;
  const fs::path file = folder.write("a.bsp", asBytes("map"));
  // Sharing is checked both ways, so a reader that gets in here would also let this writer in.
  const Hold compiler = holdOpen(file, GENERIC_WRITE | DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE);
  EXPECT_EQ(folder.text("a.bsp"), "map");
}

TEST(OnWindows, SteamIsFoundThroughTheRegistry) {
  const ScratchFolder folder;
  folder.write("Spiele für Ян/steamapps/common/Half-Life/valve/liblist.gam", asBytes("game \"Half-Life\""));
  const std::wstring steam = (folder.path() / u8"Spiele für Ян").generic_wstring();
  // The user's own Steam keeps its key.
  const wchar_t* scratchName = LR"(Software\NodescopeTest)";
  HKEY user = HKEY_CURRENT_USER;  // NOLINT(performance-no-int-to-ptr): the macro is Windows' own.
  HKEY scratch = nullptr;
  ASSERT_EQ(RegCreateKeyW(user, scratchName, &scratch), ERROR_SUCCESS);
  RegSetKeyValueW(scratch, LR"(Software\Valve\Steam)", L"SteamPath", REG_SZ, steam.c_str(),
                  static_cast<DWORD>((steam.size() + 1) * sizeof(wchar_t)));
  RegOverridePredefKey(user, scratch);
  const std::vector<fs::path> folders = usualSteamFolders();
  RegOverridePredefKey(user, nullptr);
  RegCloseKey(scratch);
  RegDeleteTreeW(user, scratchName);

  ASSERT_FALSE(folders.empty());
  EXPECT_EQ(folders.front(), fs::path(steam));
  EXPECT_EQ(findInstalledMods(std::span(folders).first(1)).size(), 1U);
}

TEST(OnWindows, APathOnANetworkShareKeepsItsServer) {
  EXPECT_EQ(pathToUtf8(resolvedPath(LR"(\\nas\mods\caf\..\valve\a.bsp)")), "//nas/mods/valve/a.bsp");
  EXPECT_EQ(diskFile(LR"(\\nas\mods\a.bsp)").path, "//nas/mods/a.bsp");
  EXPECT_EQ(pathToUtf8(joinedPath("//nas/mods/work", "../a.bsp")), "//nas/mods/a.bsp");
  EXPECT_EQ(pathToUtf8(joinedPath("C:/work", "//nas/mods/a.bsp")), "//nas/mods/a.bsp");
  EXPECT_EQ(pathToUtf8(proximatePath("//nas/mods/a.bsp", "//nas/mods/work")), "../a.bsp");
  EXPECT_EQ(pathToUtf8(proximatePath("//nas/mods/a.bsp", "//nas/home")), "//nas/mods/a.bsp");
  EXPECT_EQ(pathToUtf8(proximatePath("D:/mods/a.bsp", "C:/work")), "D:/mods/a.bsp");
}

}  // namespace
}  // namespace nodescope::testing
