#pragma once

#include "core/support/text.hpp"
#include "jobs/recipe/option_values.hpp"
#include "jobs/recipe/options.hpp"

/// The parts of the table of options, and the shorthand of its rows.
namespace whorl::option_table {

using Text = const std::string&;
using enum Option::Kind;

template <typename Enum>
Enum chosen(std::string_view what, Text name, const std::vector<std::string>& choices) {
    return static_cast<Enum>(choose(what, name, choices));
}

template <typename Read>
std::vector<std::invoke_result_t<Read, Text>> listOf(Text list, const Read& read) {
    std::vector<std::invoke_result_t<Read, Text>> items;
    for (Text item : listItems(list, read)) items.push_back(read(item));
    return items;
}

std::vector<OptionGroup> gameOptions();
std::vector<OptionGroup> pictureOptions();
std::vector<OptionGroup> pageOptions();

}  // namespace whorl::option_table
