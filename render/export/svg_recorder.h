#pragma once

#include <QByteArray>
#include <QSizeF>
#include <QString>
#include <functional>

class QPainter;

namespace nodescope {

/// The text of an SVG of whatever is painted. Throws InputError in a build without Qt SVG.
QByteArray recordSvg(QSizeF size, const QString& description, const std::function<void(QPainter&)>& paint);

}  // namespace nodescope
