#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whorl {

std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case: the form in which names are compared.
std::string folded(std::string_view text);

/// The trimmed parts between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

/// The parts between runs of white space.
std::vector<std::string> words(std::string_view text);

/// The items of a list. Commas separate them, and so do spaces in an item that `read` refuses with a UsageError.
std::vector<std::string> listItems(std::string_view list, const std::function<void(const std::string&)>& read);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// With some characters replaced. What is put in is not looked at again.
std::string replaced(std::string_view text, const std::map<char, std::string_view>& replacements);
/// The same for each occurrence of a part, which must not be empty.
std::string replaced(std::string text, std::string_view part, std::string_view replacement);

/// Users' text for a message: in quotes, on one line, and cut if it is long.
std::string inQuotes(std::string_view text);

/// "; did you mean 'x'?" if a choice is close to the word, otherwise "".
std::string suggestion(std::string_view word, const std::vector<std::string>& choices);

bool contains(const std::vector<std::string>& list, std::string_view item);

/// The position of a name among the choices. Throws a UsageError that lists them.
std::size_t choose(std::string_view what, std::string_view name, const std::vector<std::string>& choices);

/// A whole number with an optional sign, or nothing.
std::optional<std::int64_t> toInteger(std::string_view text);

/// Reads 64000000, 64_000_000, 64e6, 6.4e7, 64*10^6, 64M or 2^26, exactly.
std::int64_t parseCount(std::string_view text);

/// A count that must lie between two bounds, both included.
std::int64_t parseCount(std::string_view text, std::int64_t least, std::int64_t most);

/// A count with an optional sign.
std::int64_t parseSigned(std::string_view text);

/// 1234567 as "1,234,567".
std::string grouped(std::int64_t number);

/// "1 cell", "2,000 cells".
std::string counted(std::int64_t number, std::string_view noun);

/// A size in bytes as "350 MB" or "2.5 GB".
std::string byteSize(double bytes);

using Table = std::vector<std::vector<std::string>>;

/// Rows in columns under the first. Numbers go to the right.
std::string aligned(const Table& rows);

/// A template with each {{name}} replaced. What is put in is not looked at again.
std::string filledIn(std::string_view pattern, const std::map<std::string, std::string>& values);

}  // namespace whorl
