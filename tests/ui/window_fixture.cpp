#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <utility>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope::testing {
namespace {

/// One layout's change asks for the next, up to the window's.
void finishLayouts() {
  struct Watcher : QObject {
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
      sawRequest = sawRequest || event->type() == QEvent::LayoutRequest;
      return false;
    }
    bool sawRequest = true;
  } watcher;
  qApp->installEventFilter(&watcher);
  while (std::exchange(watcher.sawRequest, false)) QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  constexpr int kLimitMilliseconds = 60'000;
  return QTest::qWaitFor(condition, kLimitMilliseconds);
}

int countPixels(const QImage& image, QRgb colour) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += (image.pixel(x, y) & RGB_MASK) == colour ? 1 : 0;
  }
  return count;
}

TextMap hall() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}});
}

void WindowTest::SetUp() {
  start();
  ASSERT_NE(document->system(), nullptr) << textOf("problem").toStdString();
}

void WindowTest::start() {
  if (window) window->close();
  window.reset();
  settings.reset();
  settings = std::make_unique<Settings>(scratchPath("settings.ini"));
  document = std::make_unique<Document>();
  document->opener().openSample();
  window = std::make_unique<MainWindow>(*document, *settings);
  window->show();
  ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get()));
  finishWork();
}

void WindowTest::finishWork() {
  ASSERT_TRUE(eventually([this] {
    return !document->opener().loader().busy() && !document->asker().busy() && !workbench().busy() &&
           !workbench().completer().busy() && !document->saving().maker().busy() &&
           !document->findings().fixer().busy() && !document->selection().inspector().busy();
  }));
  finishLayouts();
}

void WindowTest::clickAt(Vec3 place) {
  QTest::mouseClick(&viewport(), Qt::LeftButton, {}, viewport().toScreen(place)->toPoint());
  finishWork();
}

void WindowTest::pressInInspector(const QString& text) {
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  const QList<QPushButton*> buttons = child<QWidget>("inspector").findChildren<QPushButton*>("offer");
  const auto button = std::ranges::find(buttons, text, &QPushButton::text);
  ASSERT_NE(button, buttons.end()) << text.toStdString();
  QTest::mouseClick(*button, Qt::LeftButton);
  finishWork();
}

void WindowTest::trigger(const char* action) {
  child<QAction>(action).trigger();
  finishWork();
}

void WindowTest::open(const char* scratchName) {
  document->opener().open(scratchPath(scratchName));
  finishWork();
}

void WindowTest::edit(const std::vector<Change>& changes) {
  workbench().change(workbench().workspace()->systemWithNodes(), changes, "edit");
  finishWork();
}

void WindowTest::answerNext(const char* name, QMessageBox::StandardButton button) {
  auto* timer = new QTimer(&answers_);
  QObject::connect(timer, &QTimer::timeout, [this, timer, name, button] {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (box == nullptr || box->objectName() != name) return;
    timer->stop();
    ++answered;
    button == QMessageBox::NoButton ? QTest::keyClick(box, Qt::Key_Escape) : box->button(button)->click();
  });
  timer->start(10);
}

QString WindowTest::scratchPath(const char* name) const {
  return toQt(pathToUtf8(scratch.path() / name));
}

void WindowTest::press(const QString& name) const {
  auto& button = child<QAbstractButton>(name);
  QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

QString WindowTest::textOf(const QString& label, const QString& panel) const {
  return required<QLabel>(panel.isEmpty() ? *window : child<QWidget>(panel), label).text();
}

void WindowTest::raise(const QString& panel) const {
  child<QDockWidget>(panel + "Dock").raise();
  QApplication::processEvents();
}

void WindowTest::clickOn(Item node) const {
  const std::vector<Marker>& markers = system().overlay().markers;
  const auto marker = std::ranges::find_if(
      markers, [&](const Marker& one) { return one.mark.item == node && document->filter().shows(one.mark); });
  ASSERT_NE(marker, markers.end());
  viewport().frame(system().boundsOf(node));
  viewport().capture();
  const std::optional<QPointF> pixel = viewport().toScreen(marker->position);
  ASSERT_TRUE(pixel);
  QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixel->toPoint());
}

}  // namespace nodescope::testing

int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  nodescope::Viewport::prepareProcess();
  const QApplication application(argc, argv);
  nodescope::applyTheme();
  return RUN_ALL_TESTS();
}
