#include "core/nodegraph/files/nrp_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/impostor.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

/// The game stops at 128 for each of 1,024 nodes.
constexpr std::size_t kMostReportedLinks = 1'000'000;

class ReportReader {
 public:
  explicit ReportReader(std::string file) : file_(std::move(file)) {}

  GameReport read(std::string_view text) && {
    if (!text.starts_with("Node Graph Report")) {
      throw InputError(
          {file_,
           {},
           "not a node graph report: " + describeImpostor(asBytes(text)).value_or("its first line is wrong")});
    }
    for (std::size_t start = 0; start < text.size() && section_ != Section::Done; ++line_) {
      const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
      readLine(trimmed(text.substr(start, end - start)));
      start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return std::move(report_);
  }

 private:
  enum class Section : std::uint8_t { Nodes, Links, Walks, Inline, Done };

  [[noreturn]] void fail(std::string cause) const {
    throw InputError({file_, fmt::format("line {}", line_), std::move(cause)});
  }

  NodeIndex nodeAfter(std::string_view line, std::string_view words) const {
    const std::size_t at = line.find(words);
    const double number = at == std::string_view::npos ? -1 : leadingNumber(line.substr(at + words.size()));
    if (number < 0 || number >= static_cast<double>(report_.nodes.size()))
      fail("this names a node that the report does not have");
    return NodeIndex(static_cast<int>(number));
  }

  GameReport::Link& linkTo(NodeIndex to) {
    const auto found = places_.find({current_, to});
    if (found == places_.end()) fail(fmt::format("node {} has no initial link to node {}", current_.value, to.value));
    return report_.links[found->second];
  }

  void readLine(std::string_view line) {
    if (line.starts_with("LinkVisibleNodes")) {
      section_ = Section::Links;
    } else if (line.starts_with("Walk Rejection")) {
      if (report_.complete) fail("the walks are listed twice");
      section_ = Section::Walks;
      report_.complete = true;
      for (GameReport::Link& link : report_.links) link.fate = Fate::Final;
    } else if (line.starts_with("InLine Rejection")) {
      section_ = Section::Inline;
    } else if (line.starts_with("Link Pairings")) {
      section_ = Section::Done;
    } else if (section_ == Section::Nodes) {
      if (line.starts_with("Location")) readLocation(line.substr(8));
    } else if (line.starts_with("Node ")) {
      current_ = nodeAfter(line, line.starts_with("Node #") ? "#" : "Node");
    } else if (line.starts_with("** NODE")) {
      report_.badNode = nodeAfter(line, "NODE");
    } else if (line.starts_with("Rejected Node")) {
      linkTo(nodeAfter(line, "Node")).fate = Fate::WalkRejected;
    } else if (line.starts_with("REJECTED NODE")) {
      GameReport::Link& link = linkTo(nodeAfter(line, "NODE"));
      link.fate = Fate::InlineRejected;
      link.through = nodeAfter(line, "through Node");
    } else if (section_ == Section::Links && !line.empty() && line[0] >= '0' && line[0] <= '9' &&
               line.find("Total Initial") == std::string_view::npos) {
      readLink(line);
    }
  }

  void readLocation(std::string_view text) {
    const auto point = parsePoint(text);
    if (!point) fail("a location should be three numbers");
    if (std::ssize(report_.nodes) == limits::kNodes) fail("there are more nodes than a graph can hold");
    report_.nodes.push_back(*point);
  }

  void readLink(std::string_view line) {
    if (!current_) fail("a link comes before its node");
    const NodeIndex to = nodeAfter(line, "");
    const std::size_t colon = line.find(':');
    if (!places_.try_emplace({current_, to}, report_.links.size()).second) {
      fail(fmt::format("the link from node {} to node {} is listed twice", current_.value, to.value));
    }
    if (places_.size() > kMostReportedLinks) fail(fmt::format("there are more than {} links", kMostReportedLinks));
    report_.links.push_back(
        {current_, to, colon == std::string_view::npos ? "" : displayText(trimmed(line.substr(colon + 1)))});
  }

  std::string file_;
  GameReport report_;
  Section section_ = Section::Nodes;
  NodeIndex current_;
  std::map<std::pair<NodeIndex, NodeIndex>, std::size_t> places_;
  int line_ = 1;
};

}  // namespace

Result<GameReport> loadNrp(const FileRef& file) {
  return catchErrors(
      [&] { return ReportReader(file.describe()).read(withoutByteOrderMark(asText(file.read().value()))); });
}

}  // namespace nodescope
