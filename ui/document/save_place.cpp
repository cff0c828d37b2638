#include "ui/document/save_place.h"

#include <QDir>
#include <QFileInfo>

#include "ui/conversions.h"
#include "ui/document/document.h"

namespace nodescope {

QString suggestedSavePath(const Document& document, const QString& ending) {
  const QDir folder = document.origin().map.isEmpty() ? QDir::current() : QFileInfo(document.origin().map).dir();
  return folder.filePath(toQt(document.workspace()->opened().stem()) + ending);
}

}  // namespace nodescope
