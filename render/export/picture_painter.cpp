#include "render/export/picture_painter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>

#include "core/base/io/paths.h"
#include "render/export/captions.h"
#include "render/export/gui_thread.h"
#include "render/export/svg_recorder.h"
#include "render/picture/sight_lines.h"
#include "render/plan/elevation.h"
#include "render/plan/ink_painter.h"
#include "render/plan/look.h"
#include "render/scene3d/opengl.h"

namespace nodescope {
namespace {

constexpr int kGutter = 2;

bool needsQt3d(const Picture& picture) {
  return picture.viewpoint.kind == ViewKind::Perspective && !picture.overlayAlone;
}

void requireOpenGl() {
  const std::string advice = kOnWindows ? " Plans and overlays alone work without it."
                                        : " On Linux, install xvfb and put \"xvfb-run -a\" before the command. Plans "
                                          "and overlays alone need no display.";
  if (QGuiApplication::platformName() == "offscreen")
    refuse("a 3D picture needs a display, and there is none." + advice);
  if (const QString why = whyNoOpenGl(); !why.isEmpty()) refuse(why.toStdString() + advice);
}

QImage blankImage(QSize size, const Picture& picture) {
  QImage image(size, picture.overlayAlone ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
  if (image.isNull()) refuse("there is not enough memory for a picture of this size");
  image.fill(picture.overlayAlone ? QColor(Qt::transparent) : look::toQt(look::background(picture.content.theme)));
  return image;
}

QSize sizeOf(const Picture& picture, float shrink = 1) {
  return (QSize(picture.size.x, picture.size.y) * shrink).expandedTo({1, 1});
}

Content contentOf(const Picture& picture) {
  Content content = picture.content;
  content.magnification = picture.magnification();
  return content;
}

/// Equal cells in rows.
struct Grid {
  QSize cell;
  int count;
  int columns;

  QSize size() const { return {cell.width() * columns, cell.height() * ((count + columns - 1) / columns)}; }
  QPoint place(int index) const { return {cell.width() * (index % columns), cell.height() * (index / columns)}; }
};

void paintGutters(QPainter& painter, const Grid& grid, const Picture& picture) {
  if (picture.overlayAlone) return;
  const QColor colour = look::toQt(look::blend(look::background(picture.content.theme), colours::kMuted, 0.5F));
  for (int index = 1; index < grid.count; ++index) {
    const QPoint at = grid.place(index);
    if (at.x() > 0) painter.fillRect(at.x() - kGutter / 2, at.y(), kGutter, grid.cell.height(), colour);
    if (at.y() > 0) painter.fillRect(at.x(), at.y() - kGutter / 2, grid.cell.width(), kGutter, colour);
  }
}

QByteArray svgPlacement(QPoint place, QSize size) {
  return QString(R"(<svg x="%1" y="%2" width="%3" height="%4")")
      .arg(place.x())
      .arg(place.y())
      .arg(size.width())
      .arg(size.height())
      .toUtf8();
}

Bytes toBytes(const QByteArray& bytes) {
  return {bytes.begin(), bytes.end()};
}

}  // namespace

void PicturePainter::paintFlatParts(QPainter& painter, const Picture& picture) {
  const Content content = contentOf(picture);
  const Projection view = picture.view();
  if (!picture.overlayAlone && picture.viewpoint.kind == ViewKind::Above) {
    if (ShownLevel shown = ShownLevel::of(content); shown != shown_) {
      shown_ = std::move(shown);
      floors_ = FloorPlan(shown_);
    }
    floors_.paint(painter, view, content);
  } else if (!picture.overlayAlone && !view.perspective) {
    paintElevation(painter, content, view);
  }

  if (!needsQt3d(picture)) {
    const bool hides = view.perspective && !content.style.seeThroughWalls && content.scene.level;
    const Overlay& overlay = *content.scene.overlay;
    const Ink ink =
        inkOf(hides ? seenFrom(view.eye, *content.scene.level, overlay) : overlay, InkStyle::ofScene(content), view);
    paintInk(painter, ink, view, emphasisOfScene(content));
    paintForeground(painter, ink, content, view);
  }
  if (!picture.overlayAlone) paintCaptions(painter, picture, view);
}

QImage PicturePainter::drawOne(const Picture& picture, float shrink, const Progress& progress) {
  progress.checkCancelled();
  const float magnification = picture.magnification() * shrink;
  QImage image = blankImage(sizeOf(picture, shrink), picture);
  if (needsQt3d(picture)) {
    onGuiThread(requireOpenGl, progress);
    if (!scene_.draw(contentOf(picture), picture.view(), magnification, image, progress))
      refuse("OpenGL did not draw the 3D picture");
  }
  QPainter painter(&image);
  painter.scale(magnification, magnification);
  paintFlatParts(painter, picture);
  return image;
}

Result<QImage> PicturePainter::draw(std::span<const Picture> cells, int columns, std::optional<QSize> draftSize,
                                    const Progress& progress) {
  return catchErrors([&] {
    Grid grid{sizeOf(cells[0]), static_cast<int>(cells.size()), columns};
    const QSizeF whole = grid.size();
    const auto shrink =
        static_cast<float>(draftSize ? whole.scaled(*draftSize, Qt::KeepAspectRatio).width() / whole.width() : 1);
    if (cells.size() == 1) return drawOne(cells[0], shrink, progress);
    grid.cell = sizeOf(cells[0], shrink);
    QImage sheet = blankImage(grid.size(), cells[0]);
    QPainter painter(&sheet);
    for (int index = 0; index < grid.count; ++index) {
      painter.drawImage(grid.place(index), drawOne(cells[index], shrink, progress));
    }
    paintGutters(painter, grid, cells[0]);
    painter.end();
    return sheet;
  });
}

QByteArray PicturePainter::drawSvg(const Picture& picture, QPoint place) {
  if (needsQt3d(picture)) refuse("a level in 3D can only be a .png; plans and overlays alone can be an .svg");
  const Vec2 size = picture.view().size;
  const QRectF box(0, 0, size.x, size.y);
  QByteArray text = recordSvg(box.size(), QString::fromStdString(picture.system->name()), [&](QPainter& painter) {
    if (!picture.overlayAlone) painter.fillRect(box, look::toQt(look::background(picture.content.theme)));
    paintFlatParts(painter, picture);
  });
  // The generator gives sizes in millimetres, and names a font that only Qt knows.
  text.replace(R"(font-family="Sans Serif")", R"(font-family="DejaVu Sans, sans-serif")");
  return svgPlacement(place, sizeOf(picture)) + text.mid(text.indexOf("<svg") + 4);
}

Result<Bytes> PicturePainter::encodeSheet(std::span<const Picture> cells, int columns, PictureFormat format,
                                          const Progress& progress) {
  return catchErrors([&] {
    if (format == PictureFormat::Png) {
      QBuffer png;
      if (!draw(cells, columns, {}, progress).value().save(&png, "PNG")) refuse("the picture could not be encoded");
      return toBytes(png.data());
    }
    if (cells.size() == 1) return toBytes(drawSvg(cells[0], {}));
    // An inner <svg> clips what is in it, which the generator cannot do.
    const Grid grid{sizeOf(cells[0]), static_cast<int>(cells.size()), columns};
    QByteArray text = svgPlacement({}, grid.size()) + " xmlns=\"http://www.w3.org/2000/svg\">\n";
    for (int index = 0; index < grid.count; ++index) text += drawSvg(cells[index], grid.place(index));
    return toBytes(text + "</svg>\n");
  });
}

}  // namespace nodescope
