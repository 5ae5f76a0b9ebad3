#pragma once

#include <string>
#include <string_view>
#include <vector>

/// In a figure's lettering, what stands between dollar signs is maths, and \$ is a dollar sign.
namespace whorl {

/// Text and maths by turns, starting with text. There is an even number of parts if a dollar sign lacks its partner.
std::vector<std::string> splitAtDollars(std::string_view text);

/// For pdflatex, with the line breaks kept. Throws a UsageError if dollar signs or braces do not pair up.
std::string latexOf(const std::string& lettering);

/// Pango's markup. Unless it is only to estimate LaTeX's result, text stays as typed if its dollar signs look like
/// prices, or if its maths needs more than letters, common signs, subscripts and superscripts.
std::string markupOf(const std::string& text, bool estimate);

/// A LaTeX caption for a web page. Simple maths, emphasis, ties and dashes are set, and all else stays as typed.
std::string htmlOfLatex(std::string_view source);

}  // namespace whorl
