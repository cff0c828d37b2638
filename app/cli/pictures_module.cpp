#include "app/cli/pictures_module.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

namespace nodescope {
namespace {

/// Only an application object can tell, and this one must be gone before the module makes its own.
QString programFolder() {
  std::string name = "nodescope-cli";
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  const QCoreApplication application(count, arguments.data());
  return QCoreApplication::applicationDirPath();
}

/// Beside the program in a build folder, and among the libraries once installed.
QString modulePath() {
  const QDir folder(programFolder());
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
