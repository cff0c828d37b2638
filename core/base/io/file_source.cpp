#include "core/base/io/file_source.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/bzip2.h"
#include "core/base/io/embedded_files.h"
#include "core/base/io/operating_system.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

namespace fs = std::filesystem;

Result<std::uint64_t> sizeOnDisk(const std::string& path) {
  const fs::path file = pathFromUtf8(path);
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) return Failure(Error{path, {}, "there is no such file"});
  if (error) return Failure(Error{path, {}, "cannot be read: " + error.message()});
  if (fs::is_directory(status)) return Failure(Error{path, {}, "this is a folder, not a file"});
  if (!fs::is_regular_file(status)) return Failure(Error{path, {}, "this is not an ordinary file"});
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return Failure(Error{path, {}, "cannot be read: " + error.message()});
  return size;
}

Result<Bytes> readFromDisk(const std::string& path, std::uint64_t offset, std::uint64_t length) {
  if (length > limits::kFileBytes) {
    return Failure(
        Error{path, {}, fmt::format("the file is larger than the limit of {} MB", limits::kFileBytes >> 20)});
  }
  Bytes bytes(length);
  if (!os::readWithoutLocking(pathFromUtf8(path), bytes, offset)) {
    return Failure(Error{path, {}, "cannot be read; check its permissions, and that no other program is writing it"});
  }
  return bytes;
}

class DiskSource final : public FileSource {
 public:
  Result<Bytes> read(const std::string& path) const override {
    const Result<std::uint64_t> size = sizeOnDisk(path);
    if (!size) return Failure(size.error());
    return readFromDisk(path, 0, *size);
  }

  Result<RangeReader> openForRanges(const std::string& path) const override {
    const Result<std::uint64_t> size = sizeOnDisk(path);
    if (!size) return Failure(size.error());
    return RangeReader([path, end = *size](std::uint64_t offset, std::size_t length) {
      const std::uint64_t start = std::min(offset, end);
      return readFromDisk(path, start, std::min<std::uint64_t>(length, end - start));
    });
  }

  std::string pathInRoot(const std::string& name) const override { return '/' + name; }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(pathFromUtf8(folder.empty() ? "/" : folder + "/"), error), end;
         !error && entry != end; entry.increment(error)) {
      names.push_back(pathToUtf8(entry->path().filename()));
    }
    std::ranges::sort(names);
    return names;
  }

  std::optional<fs::file_time_type> modified(const std::string& path) const override {
    std::error_code error;
    const auto time = fs::last_write_time(pathFromUtf8(path), error);
    return error ? std::nullopt : std::optional(time);
  }
};

}  // namespace

Result<RangeReader> FileSource::openForRanges(const std::string& path) const {
  Result<Bytes> bytes = read(path);
  if (!bytes) return Failure(bytes.error());
  return RangeReader(
      [whole = std::make_shared<const Bytes>(std::move(*bytes))](std::uint64_t offset, std::size_t length) {
        const ByteSpan rest = ByteSpan(*whole).subspan(std::min<std::uint64_t>(offset, whole->size()));
        const ByteSpan part = rest.first(std::min(length, rest.size()));
        return Result<Bytes>(Bytes(part.begin(), part.end()));
      });
}

Result<Bytes> MemorySource::read(const std::string& path) const {
  const auto file = files_.find(path);
  if (file == files_.end()) return Failure(Error{path, {}, "there is no such file"});
  return file->second;
}

std::vector<std::string> MemorySource::list(const std::string& folder) const {
  const std::string prefix = folder.empty() ? "" : folder + "/";
  std::vector<std::string> names;
  for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
    std::string name = file->first.substr(prefix.size(), file->first.find('/', prefix.size()) - prefix.size());
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  return names;
}

Result<Bytes> FileRef::read() const {
  Result<Bytes> bytes = source->read(path);
  if (!bytes || !isPacked() || !isBzip2(*bytes)) return bytes;
  bytes = catchErrors([&] { return unpackBzip2(*bytes, limits::kFileBytes); });
  if (!bytes) return Failure(Error{describe(), {}, bytes.error().cause});
  return bytes;
}

std::string FileRef::describe() const {
  return displayText(source->describe(path));
}

std::string FileRef::name() const {
  return path.substr(path.rfind('/') + 1);
}

bool FileRef::isPacked() const {
  return lowerCase(name()).ends_with(kPackedEnding);
}

std::string FileRef::unpackedName() const {
  const std::string whole = name();
  return whole.substr(0, whole.size() - (isPacked() ? kPackedEnding.size() : 0));
}

std::string FileRef::stem() const {
  const std::string whole = unpackedName();
  return whole.substr(0, whole.rfind('.'));
}

std::string FileRef::extension() const {
  return lowerCase(unpackedName().substr(stem().size()));
}

FileRef FileRef::folder() const {
  const std::size_t slash = path.rfind('/');
  return {source, slash == std::string::npos ? "" : path.substr(0, slash)};
}

FileRef FileRef::child(const std::string& name) const {
  return {source, path.empty() ? source->pathInRoot(name) : path + '/' + name};
}

std::optional<FileRef> FileRef::find(std::string_view relativePath) const {
  FileRef found = *this;
  for (const std::string_view part : split(relativePath, "/\\")) {
    if (part == "..") {
      found = found.folder();
      continue;
    }
    const std::vector<std::string> names = source->list(found.path);
    auto match = std::ranges::find(names, part);
    if (match == names.end()) match = std::ranges::find(names, foldedName(part), foldedName);
    if (match == names.end()) return std::nullopt;
    found.path += (found.path.empty() && !path.starts_with('/') ? "" : "/") + *match;
  }
  return found;
}

std::optional<FileRef> FileRef::findNamesake(const FileRef& base, std::string_view subfolder,
                                             std::string_view extension) const {
  const std::string wanted = fmt::format("{}{}{}", subfolder, stem(), extension);
  std::optional<FileRef> plain = base.find(wanted);
  return plain || !isPacked() ? plain : base.find(wanted + std::string(kPackedEnding));
}

FileRef diskFile(const fs::path& path) {
  // The folder is resolved and the name is not: a linked map keeps the name and the neighbours that the game sees.
  const fs::path whole = absolutePath(path);
  std::string text = pathToUtf8(normalPath(resolvedPath(whole.parent_path()) / whole.filename()));
  if (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return {std::make_shared<DiskSource>(), std::move(text)};
}

FileRef builtInFile(std::string path) {
  auto source = std::make_shared<MemorySource>();
  for (const EmbeddedFile& file : embeddedFiles()) {
    source->add(std::string(file.path), Bytes(file.bytes.begin(), file.bytes.end()));
  }
  return {std::move(source), std::move(path)};
}

}  // namespace nodescope
