#include "core/level/editor_files/editor_file.h"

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
  return format == EditorFormat::Rmf ? readRmf({bytes, name}) : readJmf({bytes, name});
}

}  // namespace nodescope
