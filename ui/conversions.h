#pragma once

#include <QColor>
#include <QString>

#include <filesystem>
#include <string_view>

#include "core/model/overlay/overlay.h"

namespace nodescope {

inline QString toQt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QColor toQt(Colour colour) {
  return {colour.red, colour.green, colour.blue};
}

inline std::filesystem::path toPath(const QString& path) {
  return path.toStdU16String();
}

/// Tooltips guess whether their text is markup, so text from a map is escaped first.
inline QString plainToolTip(const QString& text) {
  return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// Menus and buttons take a single ampersand for a mnemonic.
inline QString plainCaption(QString text) {
  return text.replace('&', "&&");
}

}  // namespace nodescope
