#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/math/vec.h"

namespace nodescope {

/// ASCII only, whatever the locale.
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
/// For comparing file names: the same for every letter case of any alphabet, and for a Mac's way of storing accents.
std::string foldedName(std::string_view name);
std::string_view trimmed(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Text from a map made fit to show: UTF-8 stays, and anything else is read as Windows-1252. Control codes, and the two
/// characters that XML forbids, become spaces.
std::string displayText(std::string_view raw);

/// The same for each line of a whole file, without its byte-order mark.
std::string displayLines(std::string_view raw);
/// How many characters `displayText` shows.
std::size_t letterCount(std::string_view text);

/// A map's text is in no known encoding. To keep it exactly in UTF-8, each byte becomes the character of its number.
std::string bytesAsLetters(std::string_view bytes);
/// None if a character is no byte.
std::optional<std::string> lettersAsBytes(std::string_view text);

/// The whole text as a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
std::optional<int> parseInteger(std::string_view text);
/// "x,y,z" or "x y z" within the coordinate limit, also as pasted: in brackets or quotes, or "setpos x y z;setang …".
std::optional<Vec3> parsePoint(std::string_view text);
/// The number that the text starts with, or 0. Games read entity values this way.
double leadingNumber(std::string_view text);

/// "128 -64 36.5": as editors take it, to a tenth of a unit.
std::string formatPoint(Vec3 point);
/// "1,151"
std::string grouped(std::size_t number);
/// "1 link", "2 links"
std::string counted(std::size_t count, std::string_view noun);
/// "a, b and c", with the rest beyond `most` as "and 4 more".
std::string listed(const std::vector<std::string>& items, std::size_t most = 6);

}  // namespace nodescope
