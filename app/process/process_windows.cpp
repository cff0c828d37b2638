#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <iostream>

#include "app/process/process.h"
#include "app/process/quotes.h"

namespace nodescope::process {
namespace {

// A path is the standard library's way between UTF-16 and UTF-8.
std::string narrowed(const wchar_t* text) {
  const std::u8string utf8 = std::filesystem::path(text).u8string();
  return {utf8.begin(), utf8.end()};
}

std::wstring widened(const std::string& text) {
  return std::filesystem::path(std::u8string(text.begin(), text.end())).wstring();
}

bool isConsole(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// To a console, the C library would send text byte by byte, and recode it by its own locale.
void passWholeLetters(std::FILE* file, std::ostream& stream) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  _setmode(_fileno(file), _O_BINARY);
  std::setvbuf(file, nullptr, _IOFBF, kBufferBytes);
  stream << std::unitbuf;
}

}  // namespace

/// Those of `main` have only the letters of one code page, and are already split wrongly where quotes are doubled.
std::vector<std::string> arguments(int count, char** /*values*/) {
  wchar_t** words = CommandLineToArgvW(widened(withSingleQuoting(narrowed(GetCommandLineW()))).c_str(), &count);
  std::vector<std::string> result;
  for (int index = 1; words != nullptr && index < count; ++index) result.push_back(narrowed(words[index]));
  LocalFree(words);
  return result;
}

bool errorsGoToTerminal() {
  return isConsole(STD_ERROR_HANDLE);
}

void reportBeforeStart(const std::string& message) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) {
    std::fprintf(stderr, "%s\n", message.c_str());
  } else {
    MessageBoxW(nullptr, widened(message).c_str(), L"Nodescope", MB_ICONERROR);
  }
}

int withUtf8Terminal(const std::function<int()>& run) {
  const UINT before = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  if (isConsole(STD_OUTPUT_HANDLE)) passWholeLetters(stdout, std::cout);
  if (isConsole(STD_ERROR_HANDLE)) passWholeLetters(stderr, std::cerr);
  const int status = run();
  SetConsoleOutputCP(before);
  return status;
}

}  // namespace nodescope::process
