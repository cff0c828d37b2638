#pragma once

#include "render/picture/picture_maker.h"

namespace nodescope {

/// One page that needs no other file: each map's findings, with a plan of each.
class HtmlReport {
 public:
  explicit HtmlReport(std::unique_ptr<PictureMaker> maker) : maker_(std::move(maker)) {}

  /// `map` is the picture of the whole map, and its title names it.
  void add(const Picture& map, std::span<const Finding> findings);
  void addUnreadable(const Error& error);
  std::string text() const;

 private:
  std::string imageOf(const Picture& picture, std::string_view description);
  void addFinding(Picture picture, const Finding& finding, int number);

  std::unique_ptr<PictureMaker> maker_;
  std::vector<std::string> titles_;
  std::string contents_;
  std::string sections_;
};

}  // namespace nodescope
