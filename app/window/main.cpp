#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/widgets/theme.h"
#include "ui/window/main_window.h"

namespace {

constexpr int kWrongUsage = 2;

struct Invocation {
  QString file;  ///< Empty for the sample.
  nodescope::OpenOptions options;
};

/// Uses an application object of its own, so that --help and --version need no display. Both end the process.
std::optional<Invocation> parseCommandLine(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription("Shows a map's AI navigation, and plays back how the game builds it.");
  parser.addPositionalArgument("FILE", "A .bsp, .map or .nod file. Without one, the sample opens.", "[FILE]");
  const QCommandLineOption help({"h", "help"}, "Shows this help.");
  const QCommandLineOption game("game", "A built-in game profile's name, or a profile's path.", "PROFILE");
  parser.addOptions({help, game});
  const QCommandLineOption version = parser.addVersionOption();

  const bool parsed = parser.parse(QCoreApplication::arguments());
  if (!parsed || parser.positionalArguments().size() > 1) {
    const QString cause = parsed ? "Only one file can be opened." : parser.errorText();
    std::fprintf(stderr, "nodescope: %s See nodescope --help.\n", qPrintable(cause));
    return std::nullopt;
  }
  if (parser.isSet(help)) parser.showHelp();
  if (parser.isSet(version)) parser.showVersion();
  return Invocation{parser.positionalArguments().value(0), {parser.value(game).toStdString()}};
}

}  // namespace

int main(int argc, char** argv) {
  using namespace nodescope;
  QCoreApplication::setApplicationName("nodescope");
  QCoreApplication::setApplicationVersion(NODESCOPE_VERSION);
  const std::optional<Invocation> invocation = parseCommandLine(argc, argv);
  if (!invocation) return kWrongUsage;

  Viewport::prepareProcess();
  const QApplication application(argc, argv);

  // The map loads while the window is being made.
  Document document(invocation->options);
  if (invocation->file.isEmpty()) {
    document.openSample();
  } else {
    document.open(invocation->file);
  }

  applyTheme();
  Settings settings(Settings::usualPath());
  MainWindow window(document, settings);
  window.show();
  return QApplication::exec();
}
