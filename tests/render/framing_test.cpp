#include <gtest/gtest.h>

#include <QCoreApplication>
#include <future>

#include "render/export/gui_thread.h"
#include "render/picture/picture.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

TEST(CloseUp, AWalkThatFailsEarlyFillsItsPicture) {
  // The nodes see each other across a pit.
  const Workspace workspace = workspaceOf(TextMap()
                                              .room({{-256, -1024, -256}, {256, 1024, 256}})
                                              .box({{-256, -1024, -256}, {256, -800, 0}})
                                              .box({{-256, 800, -256}, {256, 1024, 0}})
                                              .node({0, -900, 16})
                                              .node({0, 900, 16})
                                              .file());
  const SystemPtr system = workspace.system(SystemId::Nodes).value().system;
  const Answer answer = system->ask("why", {{"from", "nrp:0"}, {"to", "nrp:1"}}).value();
  for (const ViewKind kind : {ViewKind::Above, ViewKind::Perspective}) {
    Picture picture = Picture::of(system, workspace.level(), workspace.files().models, "pit");
    picture.viewpoint.kind = kind;
    picture.showAnswer(answer);
    picture.moveIn();
    const Projection view = picture.view();
    const Vec2 start = view.toScreen(answer.path.front()).value();
    const Vec2 end = view.toScreen(answer.path.back()).value();
    EXPECT_GT(glm::distance(start, end), view.size.y / 2);
    for (const Vec2 point : {start, end}) EXPECT_EQ(point, glm::clamp(point, Vec2(0), view.size));
  }
}

TEST(GuiThread, ACancelledWorkerDoesNotWaitForIt) {
  const std::atomic<bool> cancelled = true;
  bool ran = false;
  auto worker = std::async(std::launch::async, [&] { onGuiThread([&] { ran = true; }, {{}, &cancelled}); });
  EXPECT_THROW(worker.get(), Cancelled);
  QCoreApplication::processEvents();
  EXPECT_FALSE(ran);
}

}  // namespace
}  // namespace nodescope::testing
