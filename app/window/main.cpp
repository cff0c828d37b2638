#include <QApplication>
#include <QCommandLineParser>

#include "app/process/process.h"
#include "app/process/quotes.h"
#include "core/base/io/text.h"
#include "core/exchange/mesh_import.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/widgets/theme.h"
#include "ui/window/main_window.h"

namespace {

constexpr int kWrongUsage = 2;

struct Invocation {
  QString file;  ///< Empty for the sample.
  QString map;   ///< In an archive or a folder.
  nodescope::OpenOptions options;
};

/// Uses an application object of its own, so that --help and --version need no display. Both end the process.
std::optional<Invocation> parseCommandLine(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription("Shows a map's AI navigation, and plays back how the game builds it.");
  parser.addPositionalArgument("FILE",
                               "A map (.bsp, .map), a graph (.nod, .ain), a mesh (.nav), a project, an archive or a "
                               "mod folder. Without one, the sample opens.",
                               "[FILE]");
  const QCommandLineOption help({"h", "help"}, "Shows this help.");
  const QCommandLineOption game("game", "A built-in game profile's name, or a profile's path.", "PROFILE");
  const QCommandLineOption map("map", "Which map of an archive or a mod folder to open.", "NAME");
  const QCommandLineOption scale("scale", "For an .obj, .gltf, .glb or .fbx: map units in one of its own.", "NUMBER");
  const QCommandLineOption up("up", "For such a mesh: its upward axis, y or z.", "AXIS");
  parser.addOptions({help, game, map, scale, up});
  const QCommandLineOption version = parser.addVersionOption();

  QStringList arguments{QCoreApplication::applicationName()};
  for (const std::string& word : nodescope::process::arguments(argc, argv)) arguments << QString::fromStdString(word);
  const bool parsed = parser.parse(arguments);
  if (!parsed || parser.positionalArguments().size() > 1) {
    const QString cause = parsed ? "Only one file can be opened." : parser.errorText();
    nodescope::process::reportBeforeStart("nodescope: " + nodescope::displayText(cause.toStdString()) +
                                          " See nodescope --help.");
    return std::nullopt;
  }
  if (parser.isSet(help)) parser.showHelp();
  if (parser.isSet(version)) parser.showVersion();
  const auto space = nodescope::parseMeshSpace(parser.value(scale).toStdString(), parser.value(up).toStdString());
  if (!space) {
    nodescope::process::reportBeforeStart("nodescope: " + space.error().cause + ".");
    return std::nullopt;
  }
  const std::string file = nodescope::withoutQuotes(parser.positionalArguments().value(0).toStdString());
  return Invocation{QString::fromStdString(file),
                    parser.value(map),
                    {.game = parser.value(game).toStdString(), .readMesh = nodescope::meshReader(*space)}};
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
  Settings settings(Settings::usualPath());
  Document document(invocation->options);
  document.opener().setWadFolders(settings.wadFolders());
  if (invocation->file.isEmpty()) {
    document.opener().openSample();
  } else {
    document.opener().openMapIn(invocation->file, invocation->map);
  }

  applyTheme();
  MainWindow window(document, settings);
  window.show();
  if (invocation->file.isEmpty()) window.showStartPage();
  return QApplication::exec();
}
