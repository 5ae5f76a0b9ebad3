#pragma once

#include "query/options/job.hpp"
#include "whorl/style.hpp"

/// Readers for the values of options. Each throws a UsageError that says how to write the value.
namespace whorl {

bool parseToggle(std::string_view text);
double parseNumber(std::string_view text, double least, double most);
/// "85mm", "8.5cm", "3.3in" or "240pt", in points.
double parseLength(std::string_view text);
/// "X0,Y0,X1,Y1", with the corners in any order.
Window parseWindow(std::string_view text);
/// A window, then perhaps ":label".
Box parseBox(std::string_view text);
/// A cell number or "X,Y".
Place parsePlace(std::string_view text);
/// "2000" or "1920x1080".
Fit parseFit(std::string_view text);

// Readers for the values of a page's options. Each throws a UsageError that says how to write the value.

/// A cell number or "X,Y", then perhaps ":text".
Mark parseMark(std::string_view text);
/// "X0,Y0,X1,Y1", then perhaps ":text".
Arrow parseArrow(std::string_view text);
/// "X,Y:text".
PlaceLabel parsePlaceLabel(std::string_view text);
Colour parseVisibleColour(std::string_view text);

/// "A2", "letter-landscape" or "50x70cm".
Sheet parseSheet(std::string_view text);
/// A length, in points. It may be 0.
double parseMargin(std::string_view text);
/// "9" or "9pt".
double parseTextSize(std::string_view text);

}  // namespace whorl
