#include "render/export/svg_recorder.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include "core/base/io/text.h"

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
  // The generator escapes markup, but not the characters that XML forbids.
  return QByteArray::fromStdString(displayLines(buffer.data().toStdString()));
}

}  // namespace nodescope
