#include "render/export/svg_recorder.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace nodescope {

QByteArray recordSvg(QSizeF size, const QString& description, const std::function<void(QPainter&)>& paint) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setViewBox(QRectF({}, size));
  svg.setTitle("Nodescope");
  svg.setDescription(description);
  QPainter painter(&svg);
  paint(painter);
  painter.end();
  return buffer.data();
}

}  // namespace nodescope
