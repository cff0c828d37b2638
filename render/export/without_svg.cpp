// Takes the place of svg_recorder.cpp in a build without Qt SVG.
#include "core/base/io/error.h"
#include "render/export/svg_recorder.h"

namespace nodescope {

QByteArray recordSvg(QSizeF /*size*/, const QString& /*description*/, const std::function<void(QPainter&)>& /*paint*/) {
  throw InputError({{}, {}, "this build of Nodescope lacks SVG export; save the picture as a .png"});
}

}  // namespace nodescope
