#include "core/level/editor_files/editor_file.h"

#include <fmt/format.h>

#include "core/base/io/error.h"
#include "core/base/io/file_type.h"
#include "core/level/editor_files/readers.h"

namespace nodescope {

std::optional<EditorFormat> editorFormatOf(ByteSpan bytes) {
  const std::optional<FileType> type = recogniseEditorFile(bytes);
  if (!type) return std::nullopt;
  return type == FileType::HammerSource ? EditorFormat::Rmf : EditorFormat::Jmf;
}

EditorFile readEditorFile(ByteSpan bytes, const std::string& name) {
  const std::optional<EditorFormat> format = editorFormatOf(bytes);
  if (!format) throw InputError({name, {}, "this is neither an .rmf of Hammer's nor a .jmf of J.A.C.K.'s"});
  const bool isRmf = format == EditorFormat::Rmf;
  Result<EditorFile> file = catchErrors([&] { return isRmf ? readRmf({bytes, name}) : readJmf({bytes, name}); });
  if (file) return std::move(*file);
  Error error = file.error();
  error.cause = fmt::format("this {} cannot be read: {}. Open it in the editor, and export a .map",
                            factsOf(isRmf ? FileType::HammerSource : FileType::JackSource).title, error.cause);
  throw InputError(std::move(error));
}

}  // namespace nodescope
