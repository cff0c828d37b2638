#pragma once

#include <QStringList>

#include "core/exchange/collection.h"
#include "core/exchange/mesh_space.h"
#include "core/workspace/map_summary.h"
#include "core/workspace/project.h"
#include "ui/document/shown.h"
#include "ui/document/worker.h"

namespace nodescope {

/// An archive or a mod folder, with a summary of each map.
struct MapList {
  QString path;
  Collection collection;
  std::vector<MapSummary> summaries;
};

/// Where what is open came from.
struct Origin {
  QString map;          ///< What the user chose: the file, or its archive or mod folder. Empty for a sample.
  QString projectPath;  ///< Empty unless it was opened through a project.
  std::optional<Project> project;
  std::vector<std::string> news;  ///< What became of the project's changes.
};

/// Reads files in the background. What is open stays until the new file has loaded, and if it fails to.
class Opener : public QObject {
  Q_OBJECT

 public:
  explicit Opener(OpenOptions options);

  /// An archive or a folder is listed, unless it has only one map or `mapName` chooses one.
  void openMapIn(const QString& path, const QString& mapName);
  void open(const QString& path) { openMapIn(path, {}); }
  void openSample();
  /// `path` is what the user chose.
  void load(const FileRef& file, const QString& path);
  /// Reads the workspace's files again. The result is dropped unless `stillWanted` holds when it is ready.
  void reload(const Workspace& workspace, std::function<bool()> stillWanted = {});
  /// The same by another game's rules.
  void reloadFor(const Workspace& workspace, std::string game);
  void importMesh(const QString& path, const MeshSpace& space);
  /// It is asked before another file replaces what is open.
  void setLeaveGuard(std::function<bool()> mayLeave) { mayLeave_ = std::move(mayLeave); }

  const OpenOptions& options() const { return options_; }
  QStringList wadFolders() const;
  /// For the files that are read from now on.
  void setWadFolders(const QStringList& folders);
  /// The archive or folder that was opened last; null if there has been none.
  const std::shared_ptr<const MapList>& mapList() const { return mapList_; }
  Worker& loader() { return loader_; }
  Worker& reloader() { return reloader_; }

 signals:
  void loaded(const nodescope::Shown& shown, const nodescope::Origin& origin);
  void reloaded(const nodescope::Workspace& workspace, const QString& news);
  void reloadFailed(const QString& message);
  void meshImported(const nodescope::Level& mesh);
  /// The user has to choose from `mapList()`.
  void mapsListed();
  void failed(const QString& message);

 private:
  void reloadWith(const Workspace& workspace, OpenOptions options, std::function<bool()> stillWanted);
  void takeMapList(MapList maps, const QString& mapName);

  OpenOptions options_;
  std::shared_ptr<const MapList> mapList_;
  std::function<bool()> mayLeave_;
  Worker loader_;
  Worker reloader_;
};

}  // namespace nodescope
