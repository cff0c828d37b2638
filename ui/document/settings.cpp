#include "ui/document/settings.h"

#include <QFileInfo>
#include <algorithm>

#include "core/exchange/settings_file.h"
#include "ui/document/document.h"

namespace nodescope {
namespace {

constexpr qsizetype kMostRecentFiles = 10;

constexpr std::array<std::pair<const char*, bool ViewStyle::*>, 4> kStyleFlags{{
    {"view/level", &ViewStyle::showLevel},
    {"view/brushEntities", &ViewStyle::showBrushEntities},
    {"view/toolBrushes", &ViewStyle::showToolBrushes},
    {"view/seeThroughWalls", &ViewStyle::seeThroughWalls},
}};

constexpr std::array<std::pair<const char*, SurfaceMode>, 3> kSurfaceModes{
    {{"textured", SurfaceMode::Textured}, {"lit", SurfaceMode::Lit}, {"plain", SurfaceMode::Plain}}};

}  // namespace

QString Settings::usualPath() {
  return QString::fromStdU16String(settings_file::usualPath().u16string());
}

Settings::Settings(const QString& path)
    : file_(path, QSettings::IniFormat),
      understood_(file_.value(settings_file::kVersionKey, settings_file::kVersion).toInt() == settings_file::kVersion) {
}

QVariant Settings::read(const char* key, const QVariant& otherwise) const {
  return understood_ ? file_.value(key, otherwise) : otherwise;
}

void Settings::write(const char* key, const QVariant& value) {
  if (!understood_) return;
  file_.setValue(settings_file::kVersionKey, settings_file::kVersion);
  file_.setValue(key, value);
}

void Settings::restore(Document& document) const {
  const auto readFactor = [this](const char* key) {
    return static_cast<float>(std::clamp(read(key, 100).toInt(), 25, 400)) / 100;
  };
  ViewStyle style;
  for (const auto& [key, flag] : kStyleFlags) style.*flag = read(key, style.*flag).toBool();
  if (read("view/colourBlind").toBool()) style.palette = Palette::ColourBlind;
  for (const auto& [name, mode] : kSurfaceModes) {
    if (read("view/surfaces").toString() == name) style.surfaces = mode;
  }
  style.linkWeight = readFactor("view/linkWeight");
  style.brightness = readFactor("view/brightness");
  document.view().setStyle(style);
  document.opener().setWadFolders(wadFolders());
  document.view().setMode(read("view/plan").toBool() ? ViewMode::Plan : ViewMode::Perspective);
  if (read("view/two").toBool()) document.view().setSecondMode(ViewMode::Plan);
  document.view().setExtraLayers(read("view/extraLayers").toStringList());

  document.playback().setCameraFollows(read("playback/follow").toBool());
  for (std::size_t speed = 0; speed < playbackSpeeds().size(); ++speed) {
    if (read("playback/speed").toString() == playbackSpeeds()[speed].id) document.playback().setSpeed(speed);
  }
}

void Settings::save(Document& document) {
  const ViewStyle& style = document.view().style();
  for (const auto& [key, flag] : kStyleFlags) write(key, style.*flag);
  write("view/colourBlind", style.palette == Palette::ColourBlind);
  for (const auto& [name, mode] : kSurfaceModes) {
    if (style.surfaces == mode) write("view/surfaces", name);
  }
  write("view/linkWeight", qRound(100 * style.linkWeight));
  write("view/brightness", qRound(100 * style.brightness));
  write("files/wadFolders", document.opener().wadFolders());
  write("view/plan", document.view().mode() != ViewMode::Perspective);
  write("view/two", document.view().secondMode().has_value());
  write("view/extraLayers", document.view().extraLayers());
  write("playback/follow", document.playback().cameraFollows());
  write("playback/speed", playbackSpeeds()[document.playback().speed()].id);
}

QString Settings::autosaveFolder() const {
  return QFileInfo(file_.fileName()).path() + "/autosave";
}

WindowLayout Settings::layout() const {
  return {read("window/geometry").toByteArray(), read("window/docks").toByteArray()};
}

void Settings::setLayout(const WindowLayout& layout) {
  write("window/geometry", layout.geometry);
  write("window/docks", layout.docks);
}

QStringList Settings::wadFolders() const {
  return read("files/wadFolders").toStringList();
}

QStringList Settings::cameras(const QString& map) const {
  return read(settings_file::camerasKey(map.toStdString()).c_str()).toStringList();
}

void Settings::setCameras(const QString& map, const QStringList& cameras) {
  write(settings_file::camerasKey(map.toStdString()).c_str(), cameras);
}

QString Settings::sourceOf(const QString& compiledPath) const {
  return read(settings_file::sourceKey(compiledPath.toStdString()).c_str()).toString();
}

void Settings::setSourceOf(const QString& compiledPath, const QString& source) {
  write(settings_file::sourceKey(compiledPath.toStdString()).c_str(), source);
}

QStringList Settings::recentFiles() const {
  return read("files/recent").toStringList();
}

void Settings::addRecentFile(const QString& path) {
  QStringList paths = recentFiles();
  paths.removeAll(path);
  paths.prepend(path);
  write("files/recent", paths.mid(0, kMostRecentFiles));
}

void Settings::clearRecentFiles() {
  write("files/recent", QStringList());
}

}  // namespace nodescope
