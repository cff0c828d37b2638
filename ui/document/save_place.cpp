#include "ui/document/save_place.h"

#include <QDir>
#include <QFileInfo>

#include "ui/conversions.h"
#include "ui/document/document.h"

namespace nodescope {

QString suggestedSavePath(const Document& document, const QString& ending) {
  // Of a mod folder, it is the chosen map's own folder, unless that map lies in an archive.
  const QFileInfo chosen(toQt(document.workspace()->opened().path));
  const QFileInfo map = chosen.isAbsolute() && chosen.isFile() && QFileInfo(document.origin().map).isDir()
                            ? chosen
                            : QFileInfo(document.origin().map);
  const QDir folder = document.origin().map.isEmpty() ? QDir::current() : map.dir();
  return folder.filePath(toQt(document.workspace()->opened().stem()) + ending);
}

}  // namespace nodescope
