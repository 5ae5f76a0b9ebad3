#pragma once

#include <string>
#include <string_view>

/// Users' text, made safe for each place that it is written to.
namespace whorl {

/// Whether it is an ASCII letter, a digit or one of the marks.
bool isPlain(char letter, std::string_view marks);

/// For HTML and XML, in content or in a quoted attribute.
std::string escapeMarkup(std::string_view text);
/// One word for a POSIX shell.
std::string quoteForShell(std::string_view text);
/// A string for JSON or TOML, in its quotes. It is also safe inside an HTML script.
std::string quoteString(std::string_view text);
std::string quoteForCsv(std::string_view text);

/// As in a URL. Only letters, digits, the marks -._ and those in `kept` stay as they are.
std::string percentEncoded(std::string_view text, std::string_view kept = {});
/// Throws a UsageError for a broken escape.
std::string percentDecoded(std::string_view text);

std::string base64(std::string_view bytes);

/// Throws a UsageError unless the text is UTF-8 without control characters other than line breaks.
void requirePlainText(std::string_view text);

}  // namespace whorl
