#include <cstdio>
#include <filesystem>
#include <iostream>

#include "app/cli/command_line.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

template <class Character>
int run(int count, Character** values, bool errorsGoToTerminal) {
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    const std::u8string text = std::filesystem::path(values[index]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  return static_cast<int>(nodescope::runCommandLine(std::move(arguments), {std::cout, std::cerr, errorsGoToTerminal}));
}

}  // namespace

#ifdef _WIN32
int wmain(int count, wchar_t** values) {
  return run(count, values, _isatty(_fileno(stderr)) != 0);
}
#else
int main(int count, char** values) {
  return run(count, values, isatty(fileno(stderr)) != 0);
}
#endif
