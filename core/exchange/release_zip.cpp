#include "core/exchange/release_zip.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

#include <QBuffer>

namespace nodescope {

Result<Bytes> makeReleaseZip(const std::string& mapName, ByteSpan map, ByteSpan graph) {
  QBuffer buffer;
  QuaZip zip(&buffer);
  zip.setUtf8Enabled(true);
  const auto add = [&](const std::string& path, ByteSpan bytes, qint64 secondsAgo) {
    QuaZipNewInfo info(QString::fromStdString(path));
    info.dateTime = QDateTime::currentDateTime().addSecs(-secondsAgo);
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    QuaZipFile file(&zip);
    const auto size = static_cast<qint64>(bytes.size());
    return file.open(QIODevice::WriteOnly, info) && file.write(asText(bytes).data(), size) == size;
  };
  const bool added = zip.open(QuaZip::mdCreate) && add("maps/" + mapName + ".bsp", map, 120) &&
                     add("maps/graphs/" + mapName + ".nod", graph, 0);
  zip.close();
  if (!added || zip.getZipError() != 0) return Failure(Error{mapName + ".zip", {}, "the archive cannot be made"});
  return Bytes(buffer.data().begin(), buffer.data().end());
}

}  // namespace nodescope
