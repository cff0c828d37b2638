#include "app/cli/pictures_module.h"

#include <QDir>
#include <QLibrary>

#include "app/cli/program_folder.h"

namespace nodescope {
namespace {

/// Beside the program in a build folder, and among the libraries once installed.
QString modulePath() {
  const QDir folder(QString::fromStdU16String(programFolder().u16string()));
  return QDir::cleanPath(folder.filePath(folder.exists(NODESCOPE_PICTURES_MODULE) ? NODESCOPE_PICTURES_MODULE
                                                                                  : NODESCOPE_MODULE_FROM_PROGRAM
                                             "/" NODESCOPE_PICTURES_MODULE));
}

}  // namespace

std::unique_ptr<PictureMaker> loadPictureMaker(bool wantsDisplay) {
  const QString path = modulePath();
  QLibrary module(path);
  module.setLoadHints(QLibrary::PreventUnloadHint);
  auto* make = reinterpret_cast<MakePictureMaker*>(module.resolve(kMakePictureMaker));
  if (make == nullptr) {
    throw InputError({path.toStdString(),
                      {},
                      "pictures need this file, here or beside the program. " + module.errorString().toStdString()});
  }
  return std::unique_ptr<PictureMaker>(make(wantsDisplay));
}

}  // namespace nodescope
