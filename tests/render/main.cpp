#include <gtest/gtest.h>

#include <QApplication>

#include "render/view/viewport.h"

int main(int argc, char** argv) {
  nodescope::Viewport::prepareProcess();
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
