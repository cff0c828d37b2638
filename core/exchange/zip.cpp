#include <fmt/format.h>
#include <quazip/quazipfile.h>

#include <QTextCodec>

#include <mutex>

#include "core/base/io/archive.h"
#include "core/base/io/impostor.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/exchange/zip.h"

namespace nodescope {
namespace {

constexpr unsigned kEncryptedFlag = 1;
constexpr unsigned kUtf8Flag = 1U << 11;

struct SharedZip {
  QuaZip zip;
  std::mutex mutex;
};

/// A name without the UTF-8 flag has been read as Latin-1, which keeps its bytes. Many tools write UTF-8 all the same;
/// the others use the DOS code page.
std::string nameOf(const QuaZipFileInfo64& info) {
  if ((info.flags & kUtf8Flag) != 0) return displayText(info.name.toStdString());
  const QByteArray bytes = info.name.toLatin1();
  const QTextCodec* dos = QTextCodec::codecForName("IBM437");
  return displayText(bytes.isValidUtf8() || dos == nullptr ? bytes.toStdString() : dos->toUnicode(bytes).toStdString());
}

Bytes unpack(SharedZip& shared, const QuaZipFileInfo64& info) {
  if ((info.flags & kEncryptedFlag) != 0) refuse("it is encrypted; unpack the archive with its password first");
  if (info.method != 0 && info.method != Z_DEFLATED) {
    refuse(fmt::format("it is packed with method {}, and only Store and Deflate can be read; unpack the archive first",
                       info.method));
  }
  if (info.uncompressedSize > limits::kFileBytes) {
    refuse(fmt::format("it would unpack to more than the limit of {} MB", limits::kFileBytes >> 20));
  }
  const std::scoped_lock lock(shared.mutex);
  QuaZipFile file(&shared.zip);
  Bytes bytes;
  if (shared.zip.setCurrentFile(info.name, QuaZip::csSensitive) && file.open(QIODevice::ReadOnly)) {
    // In pieces, so that memory follows what is really there and not what the directory claims.
    constexpr std::size_t kPiece = std::size_t{1} << 20;
    while (bytes.size() < info.uncompressedSize) {
      const QByteArray piece =
          file.read(std::min<qint64>(kPiece, static_cast<qint64>(info.uncompressedSize - bytes.size())));
      if (piece.isEmpty()) break;
      bytes.insert(bytes.end(), piece.begin(), piece.end());
    }
    file.close();
    if (file.getZipError() == UNZ_OK && bytes.size() == info.uncompressedSize) return bytes;
  }
  refuse("the archive is damaged here; download it again");
}

Error whyNotZip(const FileRef& file) {
  const Result<Bytes> bytes = file.read();
  if (!bytes) return bytes.error();
  if (asText(*bytes).starts_with("PK"))
    return {file.describe(), {}, "the archive is damaged or cut short; download it again"};
  return wrongKindOfFile(file, *bytes, "a ZIP archive");
}

}  // namespace

Result<std::vector<FileRef>> openZip(const std::filesystem::path& path) {
  const FileRef file = diskFile(path);
  const auto shared = std::make_shared<SharedZip>();
  QuaZip& zip = shared->zip;
  zip.setZipName(QString::fromStdString(file.path));
  zip.setFileNameCodec("ISO-8859-1");
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error) || !zip.open(QuaZip::mdUnzip)) return Failure(whyNotZip(file));
  const QList<QuaZipFileInfo64> infos = zip.getFileInfoList64();
  if (zip.getZipError() != UNZ_OK || infos.size() < zip.getEntriesCount()) return Failure(whyNotZip(file));

  const auto fileNow = std::filesystem::file_time_type::clock::now();
  const QDateTime now = QDateTime::currentDateTime();
  std::vector<ArchiveEntry> entries;
  for (const QuaZipFileInfo64& info : infos) {
    entries.push_back({nameOf(info), [shared, info] { return unpack(*shared, info); }});
    if (info.dateTime.isValid())
      entries.back().modified = fileNow - std::chrono::milliseconds(info.dateTime.msecsTo(now));
  }
  return mountEntries(file, file.path, std::move(entries));
}

}  // namespace nodescope
