// Hammer's .vmf in the window.
#include <gmock/gmock.h>

#include <QApplication>
#include <QPlainTextEdit>

#include "core/level/vmf/vmf_map.h"
#include "tests/support/vmf_writer.h"
#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

class Hammer : public WindowTest {
 protected:
  std::string openDialog() {
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    trigger("applyToSource");
    return child<QPlainTextEdit>("sourceChanges").toPlainText().toStdString();
  }
  std::vector<Entity> shownNodes() const {
    std::vector<Entity> nodes;
    std::ranges::copy_if(document->workspace()->level()->entities, std::back_inserter(nodes), isSourceNode);
    return nodes;
  }
};

TEST_F(Hammer, AnEditOfTheCompiledMapIsAppliedToItsVmfWhichThenOpens) {
  SKIP_WITHOUT_REAL_MAPS();
  const FileRef source = realFile("editors/vmf/snowcomp1.vmf");
  scratch.copy(source, "mapsrc/snowcomp1.vmf");
  scratch.copy(realFile("editors/vmf/snowcomp1.bsp"), "maps/snowcomp1.bsp");
  open("maps/snowcomp1.bsp");
  const std::vector<Entity> before = shownNodes();
  edit({moveNode("0", {-100, -120, -256}), {"add", {{"at", "-40,-64,-256"}}}});
  EXPECT_THAT(openDialog(), ::testing::StartsWith("Will be written:\n    Move info_node at -112 -128 -256"));
  press("writeToSource");
  EXPECT_EQ(contents("mapsrc/snowcomp1.vmf.bak"), source.read().value());
  EXPECT_THAT(openDialog(), ::testing::Not(::testing::HasSubstr("Will be written")));
  child<QDialog>("sourceDialog").reject();

  open("mapsrc/snowcomp1.vmf");
  ASSERT_EQ(document->workspace()->level()->format, LevelFormat::Vmf);
  const std::vector<Entity> after = shownNodes();
  ASSERT_EQ(after.size(), before.size() + 1);
  EXPECT_EQ(after.front().origin(), Vec3(-100, -120, -256));
  EXPECT_EQ(after.back().origin(), Vec3(-40, -64, -256));
  for (const Entity& old : before) EXPECT_GT(after.back().integer("nodeid"), old.integer("nodeid"));

  // Undoing both in the open source shows that no other byte was touched.
  edit({moveNode("0", before.front().origin()), deleteNode(std::to_string(before.size()))});
  openDialog();
  press("writeToSource");
  ASSERT_TRUE(eventually([this] { return changes().empty(); }));
  EXPECT_TRUE(contents("mapsrc/snowcomp1.vmf") == source.read().value());
}

TEST_F(Hammer, SavingTheMapOrAnInstanceReloadsAndAnInstancesNodeIsNotWritten) {
  using namespace vmf;
  const std::string map = room() + node(10, 1, {-100, 0, 8});
  const std::string part = world("") + node(2, 5, {100, 0, 8});
  scratch.write("a.vmf", asBytes(map));
  scratch.write("parts/b.vmf", asBytes(part));
  open("a.vmf");
  scratch.write("a.vmf", asBytes(map + instance(11, "parts/b.vmf", {})));
  ASSERT_TRUE(eventually([this] { return shownNodes().size() == 2; }));
  scratch.write("parts/b.vmf", asBytes(part + node(3, 6, {0, 100, 8})));
  ASSERT_TRUE(eventually([this] { return shownNodes().size() == 3; }));
  finishWork();

  edit({moveNode("0", {-64, 0, 8}), moveNode("1", {64, 0, 8})});
  EXPECT_THAT(openDialog(), ::testing::HasSubstr("to 64 0 8. The node is in b.vmf."));
  press("writeToSource");
  ASSERT_TRUE(eventually([this] { return changes().size() == 1; }));
  EXPECT_EQ(scratch.text("a.vmf"), room() + node(10, 1, {-64, 0, 8}) + instance(11, "parts/b.vmf", {}));
}

}  // namespace
}  // namespace nodescope::testing
