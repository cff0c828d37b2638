#include "core/exchange/settings_file.h"

#include <QSettings>
#include <QStringList>

namespace nodescope::settings_file {

std::filesystem::path usualPath() {
  return QSettings(QSettings::IniFormat, QSettings::UserScope, "nodescope", "nodescope").fileName().toStdU16String();
}

namespace {

std::string asKey(std::string_view map) {
  return QString::fromStdString(std::string(map)).toLower().toUtf8().toPercentEncoding().toStdString();
}

}  // namespace

std::string camerasKey(std::string_view map) {
  return "cameras/" + asKey(map);
}

std::string sourceKey(std::string_view compiledPath) {
  return "sources/" + asKey(compiledPath);
}

std::vector<SavedCamera> readCameras(const std::filesystem::path& path, std::string_view map) {
  const QSettings file(QString::fromStdU16String(path.u16string()), QSettings::IniFormat);
  std::vector<SavedCamera> cameras;
  if (file.value(kVersionKey, kVersion).toInt() != kVersion) return cameras;
  for (const QString& text : file.value(camerasKey(map).c_str()).toStringList()) {
    if (std::optional<SavedCamera> camera = SavedCamera::parse(text.toStdString()))
      cameras.push_back(std::move(*camera));
  }
  return cameras;
}

}  // namespace nodescope::settings_file
