#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

class Outlining : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    scratch.write("hall.map", asBytes(hall()
                                          .point("monster_barney", {0, 100, 1}, {{"targetname", "<b>guard"}})
                                          .point("monster_zombie", {0, -100, 1}, {{"targetname", "first"}})
                                          .point("monster_zombie", {50, -100, 1}, {{"targetname", "second"}})
                                          .node({-100, 0, 16})
                                          .node({100, 0, 16})
                                          .text()));
    open("hall.map");
  }

  QTreeWidget& tree() const { return child<QTreeWidget>("outline"); }
  QList<QTreeWidgetItem*> rows(const QString& text) const { return tree().findItems(text, Qt::MatchRecursive); }
  Item selected() const { return document->selection().current().item; }
  QLineEdit& openGoTo() const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    child<QAction>("goTo").trigger();
    return required<QLineEdit>(child<QDialog>("goToDialog"));
  }
};

TEST_F(Outlining, AClickOnAFoundRowSelectsAndFramesIt) {
  trigger("focus-outliner");
  QTest::keyClicks(&child<QLineEdit>("outlineSearch"), "barn");
  EXPECT_TRUE(rows("monster_zombie").isEmpty());
  ASSERT_EQ(rows("<b>guard").size(), 1);
  const QSignalSpy framed(&document->framing(), &Framing::frameRequested);
  QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualItemRect(rows("<b>guard").front()).center());
  EXPECT_EQ(selected(), itemAt("ent:1"));
  EXPECT_FALSE(framed.isEmpty());
  QTest::keyClick(&tree(), Qt::Key_W);
  EXPECT_EQ(window->focusWidget(), &viewport());
}

TEST_F(Outlining, TheListFollowsTheSelectionAndEdits) {
  trigger("focus-outliner");
  document->selection().select(itemAt("second"));
  EXPECT_EQ(tree().currentItem()->text(0), "second");
  EXPECT_EQ(rows("Nodes").front()->text(1), "2");
  edit({addNode(newNode({0, 200, 16}))});
  EXPECT_EQ(rows("Nodes").front()->text(1), "3");
  edit({deleteNode(system().keyOf(itemAt("ent:4"))->text())});
  EXPECT_EQ(rows("Nodes").front()->text(1), "2");
}

TEST_F(Outlining, GoToCompletesAClassAndTakesPastedCoordinates) {
  QLineEdit* place = &openGoTo();
  QTest::keyClicks(place, "zomb");
  QTest::keyClick(place, Qt::Key_Down);
  QTest::keyClick(place, Qt::Key_Return);
  EXPECT_EQ(selected(), itemAt("second"));

  place = &openGoTo();
  place->setText("setpos 64 −32 8;setang 0 90 0");
  QTest::keyClick(place, Qt::Key_Return);
  EXPECT_LT(glm::distance(viewport().viewpoint().camera.value().target(), Vec3(64, -32, 8)), 1);
}

}  // namespace
}  // namespace nodescope::testing
