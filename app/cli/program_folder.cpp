#include "app/cli/program_folder.h"

#include <QCoreApplication>
#include <array>

namespace nodescope {

std::filesystem::path programFolder() {
  // Only an application object can tell.
  std::string name = "nodescope-cli";
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  const QCoreApplication application(count, arguments.data());
  return QCoreApplication::applicationDirPath().toStdU16String();
}

}  // namespace nodescope
