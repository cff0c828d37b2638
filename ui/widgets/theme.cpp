#include "ui/widgets/theme.h"

#include <QApplication>
#include <QHash>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include "render/plan/marker_shapes.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

// The arguments are the window, base, raised, line, quiet text, selected and accent colours, and the icons' suffix.
constexpr auto kStyleSheet = R"(
QMainWindow::separator { background: %2; width: 3px; height: 3px; }
QMenuBar, QStatusBar { background: %2; }
QMenuBar::item:selected { background: %3; }
QStatusBar::item { border: none; }
QToolBar { background: %1; border: none; border-bottom: 1px solid %2; padding: 2px 4px; spacing: 2px; }
QToolBar::separator { background: %4; width: 1px; margin: 5px 6px; }
QToolButton { border: none; border-radius: 4px; padding: 4px; }
QToolButton::menu-indicator { image: none; }
QToolButton:hover { background: %4; }
QToolButton:checked, QToolButton:pressed, QToolButton#play { background: %6; }
QToolButton#play:disabled, QToolButton:checked:disabled { background: %3; }
QTabBar::tab { background: %1; color: %5; padding: 7px 8px; border: none; border-bottom: 2px solid %3; }
QMainWindow > QTabBar::tab { padding: 7px 5px; }
QTabBar::tab:selected { color: palette(text); border-bottom-color: %7; }
QCheckBox::indicator, QListView::indicator { width: 12px; height: 12px; border: 1px solid %5; border-radius: 3px; background: %2; }
QCheckBox::indicator:checked, QListView::indicator:checked { background: %6; border-color: %6; image: url(:/icons/check%8); }
QCheckBox::indicator:disabled { background: %3; border-color: %4; }
QCheckBox::indicator:focus { border-color: %7; }
QLineEdit { background: %2; border: 1px solid %4; border-radius: 3px; padding: 2px 4px; }
QWidget[overruled="true"] { color: %5; }
QLineEdit[armed="true"] { border-color: %7; }
QTableView { background: %2; border: none; }
QHeaderView::section { background: %3; color: %5; border: none; padding: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: %4; border-radius: 3px; margin: 2px; min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QProgressBar { background: %3; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: %7; border-radius: 3px; }
QToolTip { background: %3; color: palette(text); border: 1px solid %4; padding: 3px; }
QFrame#fixRow { background: #2d313b; border-radius: 4px; }
QFrame#fixRow:hover { background: #2f557f; }
QFrame#problemBanner { background: #4a241c; }
)";

QPalette darkPalette() {
  QPalette palette(theme::kRaised, theme::kWindow);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
    palette.setColor(role, theme::kText);
    palette.setColor(QPalette::Disabled, role, theme::kQuietText.darker(150));
  }
  palette.setColor(QPalette::Base, theme::kBase);
  palette.setColor(QPalette::AlternateBase, theme::kBase.lighter(118));
  palette.setColor(QPalette::PlaceholderText, theme::kQuietText);
  palette.setColor(QPalette::Highlight, theme::kSelected);
  palette.setColor(QPalette::Link, theme::kAccent);
  return palette;
}

}  // namespace

void applyTheme() {
  QApplication::setStyle("Fusion");
  QApplication::setPalette(darkPalette());
  QApplication::setWindowIcon(themeIcon("nodescope"));
  qApp->setStyleSheet(QString(kStyleSheet)
                          .arg(theme::kWindow.name(), theme::kBase.name(), theme::kRaised.name(), theme::kLine.name(),
                               theme::kQuietText.name(), theme::kSelected.name(), theme::kAccent.name(),
                               NODESCOPE_ICON_SUFFIX));
}

QIcon themeIcon(const QString& name) {
  // Qt would otherwise cache the pixels of each new icon, as at every change of the play button.
  static QHash<QString, QIcon> icons;
  if (icons.isEmpty()) qAddPostRoutine([] { icons.clear(); });
  if (!icons.contains(name)) icons.insert(name, QIcon(":/icons/" + name + NODESCOPE_ICON_SUFFIX));
  return icons.value(name);
}

QColor toneColour(Tone tone) {
  switch (tone) {
    case Tone::Good:
      return toQt(colours::kGood);
    case Tone::Warning:
      return toQt(colours::kWarning);
    case Tone::Bad:
      return toQt(colours::kBad);
    case Tone::Plain:
      break;
  }
  return theme::kText;
}

namespace {

QPixmap drawSwatch(Colour colour, std::optional<MarkerShape> shape, LineStyle style) {
  constexpr int kSize = 16;
  const qreal ratio = qApp->devicePixelRatio();
  QPixmap pixmap(QSize(kSize, kSize) * ratio);
  pixmap.setDevicePixelRatio(ratio);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(kSize / 2.0, kSize / 2.0);
  if (shape) {
    paintMarker(painter, *shape, {}, *shape >= MarkerShape::Person ? 6.5 : 4.6, toQt(colour), Qt::transparent);
  } else {
    QPen pen(toQt(colour), style == LineStyle::Solid ? 4 : 2, Qt::SolidLine, Qt::FlatCap);
    if (style != LineStyle::Solid) pen.setDashPattern({style == LineStyle::Dashed ? 3.0 : 1.0, 1});
    painter.setPen(pen);
    painter.drawLine(-7, 0, 7, 0);
  }
  painter.end();
  return pixmap;
}

}  // namespace

QIcon swatch(Colour colour, std::optional<MarkerShape> shape, LineStyle style) {
  // Qt would otherwise cache a copy of each new pixmap, for every frame of a playback.
  const QString key = QString("swatch %1 %2 %3")
                          .arg(toQt(colour).rgb())
                          .arg(shape ? static_cast<int>(*shape) : -1 - static_cast<int>(style))
                          .arg(qApp->devicePixelRatio());
  QPixmap pixmap;
  if (!QPixmapCache::find(key, &pixmap)) QPixmapCache::insert(key, pixmap = drawSwatch(colour, shape, style));
  return pixmap;
}

}  // namespace nodescope
