#include "ui/document/save_place.h"

#include <QDir>
#include <QFileInfo>

#include "core/model/editing/to_source.h"
#include "core/workspace/game_folders.h"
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

QString suggestedSystemPath(const Document& document, SystemId id) {
  const auto isOnDisk = [](const FileRef& file) {
    const QFileInfo info(toQt(file.path));
    return info.isAbsolute() && info.isFile();
  };
  const Workspace& workspace = *document.workspace();
  const FileRef& map = workspace.files().mapFile;
  if (id == SystemId::NavMesh && workspace.files().site && !workspace.files().named && isOnDisk(map))
    return toQt(folderForNewCompanions(map).path + '/' + map.stem());
  if (id == SystemId::Waypoints && workspace.files().level && !workspace.files().named && isOnDisk(map)) {
    const FileRef maps = (map.extension() == ".bsp" ? map : findCompileOf(map).value_or(map)).folder();
    return toQt(maps.find("graphs").value_or(FileRef{maps.source, maps.path + "/graphs"}).path + '/' + map.stem());
  }
  // The game's own graph must not be offered for one that the game does not load.
  if (id == SystemId::Nodes && workspace.files().site->profile.ownGraphFormat) return suggestedSavePath(document);
  if (const FileRef* stored = workspace.storedFile(id); stored != nullptr && isOnDisk(*stored))
    return toQt(stored->folder().path + '/' + stored->stem());
  return suggestedSavePath(document);
}

}  // namespace nodescope
