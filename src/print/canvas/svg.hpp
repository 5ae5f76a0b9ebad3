#pragma once

#include <string>

namespace whorl {

/// Cairo's SVG with a comment and a title, in bytes that are repeatable and that any reader takes.
std::string mendedSvg(const std::string& svg, const std::string& comment, const std::string& title);

}  // namespace whorl
