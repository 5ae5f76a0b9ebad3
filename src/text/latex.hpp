#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Users' text for pdflatex, with no package loaded. A character that it lacks becomes \whorlletter{CHARACTER}{HEX}.
namespace whorl::latex {

/// arXiv deletes FILE.pdf if there is a FILE.tex, so the stem of a figure's PDF ends in this.
constexpr std::string_view drawingSuffix = "-drawing";

/// Plain text, set as it was typed, on one line.
std::string escaped(std::string_view text);

/// Text that is LaTeX already, with commands for the characters that need them.
std::string withSignsSpelt(std::string_view source);

/// The characters of the text that pdflatex has no shape for, each once.
std::string lackingIn(std::string_view text);

/// "ρ" for "rho".
std::optional<std::string> signOfCommand(std::string_view name);

/// Throws a UsageError if its braces or dollar signs do not pair up.
void requireBalanced(std::string_view source);

}  // namespace whorl::latex
