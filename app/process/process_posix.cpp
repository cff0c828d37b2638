#include <unistd.h>

#include <cstdio>

#include "app/process/process.h"

namespace nodescope::process {

std::vector<std::string> arguments(int count, char** values) {
  return {values + (count > 0 ? 1 : 0), values + count};
}

bool errorsGoToTerminal() {
  return isatty(fileno(stderr)) != 0;
}

void reportBeforeStart(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
}

int withUtf8Terminal(const std::function<int()>& run) {
  return run();
}

}  // namespace nodescope::process
