#include <QXmlStreamReader>

#include "tests/cli/workspace/work_folder.h"
#include "tests/support/graph_file.h"
#include "tests/support/small_files.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class OddNames : public WorkFolder {
 protected:
  static void expectHarmless(const std::string& text) {
    for (const char32_t letter : QString::fromStdString(text).toStdU32String()) {
      const bool isControl = (letter < 0x20 && letter != '\n') || (letter >= 0x7F && letter < 0xA0);
      ASSERT_FALSE(isControl || letter == 0xFFFE || letter == 0xFFFF) << static_cast<int>(letter) << " in " << text;
    }
    EXPECT_THAT(text, ::testing::Not(HasSubstr("\nforged")));
  }

  std::string codes = "\x1B[31m\x07\x7F\u009B\uFFFE\uFFFF";
  std::string stem = "a" + codes + "\r\t\nforged";
  TextMap map = dividedHall()
                    .point("info_node", {0, 200, 16}, {{"targetname", "n" + codes}})
                    .point("monster_" + codes, {-64, 64, 0}, {{"targetname", "m" + codes}})
                    .point("scripted_sequence", {64, 64, 0}, {{"m_iszEntity", "x" + codes}, {"m_fMoveTo", "1"}})
                    .brushEntity("func_" + codes, {{-120, -200, 0}, {-110, -100, 64}}, {{"targetname", codes}});
  std::string file = pathToUtf8(folder.write(stem + ".map", asBytes(map.text())));
};

TEST_F(OddNames, ControlCodesReachNoOutput) {
  folder.write(stem + ".nod", graphFileOf(dividedHall()));
  folder.write(stem + ".nav", navOfVersion(5));
  for (std::vector<std::string> command : std::initializer_list<std::vector<std::string>>{
           {"info", file},
           {"info", at(stem + ".nav")},
           {"info", at("")},
           {"info", at(stem + ".missing")},
           {"info", file, "--" + stem},
           {"info", at(""), "--map", "b" + stem},
           {"build", file, "-o", at(stem + "2.nod"), "--report"},
           {"info", at(stem + "2.nrp")},
           {"compare", file},
           {"compare", file, file},
           {"check", file, at(stem + ".bsp"), "--all"},
           {"check", file, "--causes"},
           {"fix", file, "--max", "1"},
           {"why", file, "0", "1"},
           {"why", file, stem, "1"},
           {"route", file, "--from", "0", "--to", "1"},
           {"ask", file, "islands"},
           {"suggest", file},
           {"listen", file},
           {"sectors", file},
           {"navmesh", file, "--quick", "-o", at(stem + ".nav")},
           {"export", file, "-o", at(stem + ".png"), "--size", "200x200"}}) {
    SCOPED_TRACE(::testing::PrintToString(command));
    for (int withJson = 0; withJson < 2; ++withJson) {
      const Outcome outcome = runCommand(command);
      EXPECT_NE(outcome.out + outcome.errors, "");
      expectHarmless(outcome.out + outcome.errors);
      command.emplace_back("--json");
    }
  }
}

TEST_F(OddNames, JsonKeepsTheExactNameOfWhatIsWritten) {
  EXPECT_EQ(jsonOf({"build", file, "-o", at(stem + ".nod")})["output"], at(stem + ".nod"));
}

TEST_F(OddNames, DrawingsAndReportsStayValid) {
  jsonOf({"export", file, "-o", at("a.svg"), "--findings", "--title", "Title" + codes});
  jsonOf({"export", file, "-o", at("b.svg"), "--why", "0", "1"});
  for (const char* name : {"a.svg", "b.svg"}) {
    expectHarmless(folder.text(name));
    QXmlStreamReader xml(QByteArray::fromStdString(folder.text(name)));
    while (!xml.atEnd()) xml.readNext();
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
  }
  runCommand({"check", file, at(stem + ".bsp"), "-o", at("a.html")});
  expectHarmless(folder.text("a.html"));
}

TEST_F(OddNames, AServersFolderListsEachMapOnceAndTakesAnyLetterCase) {
  const Bytes compiled = testData("terrain.bsp").read().value();
  folder.write("server/both.bsp", compiled);
  for (const char* name : {"server/both.bsp.bz2", "server/Двор.bsp.bz2"}) folder.write(name, bzip2Of(compiled));
  const nlohmann::json maps = jsonOf({"info", at("server")})["maps"];
  ASSERT_EQ(maps.size(), 2U);
  EXPECT_EQ(maps[0]["map"], "both.bsp");
  for (const char* name : {"дВОР", "двор.bsp", "двор.bsp.bz2"})
    EXPECT_THAT(jsonOf({"info", at("server"), "--map", name})["map"]["file"].get<std::string>(),
                HasSubstr("Двор.bsp.bz2"));
}

}  // namespace
}  // namespace nodescope::testing
