#include "core/base/io/impostor.h"

#include "core/base/io/text.h"

namespace nodescope {

std::optional<std::string> describeImpostor(ByteSpan bytes) {
  const std::string_view text = asText(bytes);
  if (text.empty()) return "the file is empty";
  if (text.starts_with("version https://git-lfs")) {
    return "this is a Git LFS pointer, not the file itself; run \"git lfs pull\" in its repository";
  }
  if (text.starts_with("PK\x03\x04")) return "this is a ZIP archive";
  if (text.starts_with("PACK")) return "this is a PAK archive";
  if (text.starts_with("WAD3") || text.starts_with("WAD2")) return "this is a WAD file of textures";
  if (text.starts_with("VBSP")) return "this is a Source map";
  if (text.starts_with("PSBV")) return "this is a Source map for a console (big-endian), which cannot be read";
  if (text.starts_with("IBSP")) return "this is a Quake II or Quake III map, not a Half-Life one";
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return "this is UTF-16 text, which Notepad calls Unicode; save it as UTF-8";
  }
  const std::string start = lowerCase(trimmed(withoutByteOrderMark(text.substr(0, 64))));
  if (start.starts_with("<!doctype") || start.starts_with("<html")) return "this is a web page; the download failed";
  return std::nullopt;
}

}  // namespace nodescope
