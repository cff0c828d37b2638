#include "ui/widgets/answer_charts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QWidget>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

class PlotView : public QWidget {
 public:
  explicit PlotView(Plot plot) : plot_(std::move(plot)) {
    setObjectName("plot");
    setFixedHeight(kHeight);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), theme::kBase);
    Vec2 most{1};
    for (const Vec2 point : plot_.points) most = glm::max(most, point);
    const QRectF area = QRectF(rect()).adjusted(2, fontMetrics().height() + 2, -2, -2);
    const auto place = [&](Vec2 point) {
      return QPointF(area.left() + area.width() * point.x / most.x, area.bottom() - area.height() * point.y / most.y);
    };
    QPolygonF line;
    for (const Vec2 point : plot_.points) line << place(point);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::kAccent);
    painter.drawPolyline(line);
    painter.setPen(toQt(colours::kHighlight));
    painter.drawLine(place({plot_.now, 0}), place({plot_.now, most.y}));
    painter.setPen(theme::kQuietText);
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignTop | Qt::AlignLeft, tr("at most %1").arg(most.y));
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignTop | Qt::AlignRight, tr("%1 s").arg(most.x, 0, 'f', 0));
  }

 private:
  static constexpr int kHeight = 68;
  Plot plot_;
};

class GridView : public QWidget {
 public:
  explicit GridView(CellGrid grid) : grid_(std::move(grid)) {
    setObjectName("grid");
    setFixedHeight(static_cast<int>((grid_.cells.size() + kColumns - 1) / kColumns) * kCellHeight);
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    for (std::size_t cell = 0; cell < grid_.cells.size(); ++cell) {
      if (placeOf(cell).contains(help.pos()))
        QToolTip::showText(help.globalPos(), plainToolTip(toQt(grid_.cells[cell].tip)), this);
    }
    return true;
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (std::size_t cell = 0; cell < grid_.cells.size(); ++cell) {
      const std::optional<Colour>& colour = grid_.cells[cell].colour;
      painter.fillRect(placeOf(cell), colour ? toQt(*colour) : theme::kBase);
      painter.setPen(colour ? theme::kBase : theme::kQuietText);
      painter.drawText(placeOf(cell), Qt::AlignCenter, QString::number(cell));
    }
  }

 private:
  static constexpr std::size_t kColumns = 16;
  static constexpr int kCellHeight = 17;

  QRect placeOf(std::size_t cell) const {
    const int side = width() / static_cast<int>(kColumns);
    return {static_cast<int>(cell % kColumns) * side, static_cast<int>(cell / kColumns) * kCellHeight, side - 1,
            kCellHeight - 1};
  }

  CellGrid grid_;
};

}  // namespace

QWidget* makePlotView(Plot plot) {
  return new PlotView(std::move(plot));
}

QWidget* makeGridView(CellGrid grid) {
  return new GridView(std::move(grid));
}

}  // namespace nodescope
