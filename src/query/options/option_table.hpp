#pragma once

#include "query/options/option_values.hpp"
#include "query/options/options.hpp"
#include "query/options/spelling.hpp"

/// The parts of the table of options, and the shorthand of its rows.
namespace whorl::option_table {

std::vector<OptionGroup> gameOptions();
std::vector<OptionGroup> pictureOptions();
std::vector<OptionGroup> pageOptions();
std::vector<OptionGroup> argumentOptions();

constexpr std::string_view everyCommand = "*";

using Text = const std::string&;
using Values = std::vector<std::string>;
using enum Option::Kind;

struct Speller {
    template <typename Value>
    std::string operator()(const Value& one) const {
        return spelt(one);
    }
};

template <typename Value, typename Spell>
Values valuesOf(const Value& one, const Spell& spell) {
    return {spell(one)};
}

template <typename Value, typename Spell>
Values valuesOf(const std::optional<Value>& one, const Spell& spell) {
    return one ? Values{spell(*one)} : Values{};
}

template <typename Value, typename Spell>
Values valuesOf(const std::vector<Value>& all, const Spell& spell) {
    Values values;
    for (const Value& one : all) values.push_back(spell(one));
    return values;
}

/// An option that is a member of some part of a job. A vector that is not repeated is a list.
template <typename Part, typename Member, typename Parse, typename Spell = Speller>
Option field(Option option, Member Part::*member, Parse parse, Spell spell = {}) {
    option.read = [=](JobDraft& draft, Text given) {
        if constexpr (std::is_assignable_v<Member&, std::invoke_result_t<Parse, Text>>) {
            draft.part<Part>().*member = parse(given);
        } else {
            (draft.part<Part>().*member).push_back(parse(given));
        }
    };
    option.write = [=, kind = option.kind](JobDraft& draft) {
        const Values values = valuesOf(draft.part<Part>().*member, spell);
        return kind == repeated || values.empty() ? values : Values{joined(values, ",")};
    };
    return option;
}

template <typename Part, typename Member>
Option flag(std::string_view name, std::string_view help, Member Part::*member) {
    return field({name, "", help, toggle}, member, parseToggle);
}

/// Reads and spells an enumeration whose names are in its order.
template <typename Enum>
struct Names {
    std::string_view what;
    std::vector<std::string> names;

    Enum operator()(Text name) const { return static_cast<Enum>(choose(what, name, names)); }
    std::string operator()(Enum chosen) const { return names.at(static_cast<std::size_t>(chosen)); }
};

template <typename Enum, typename Part, typename Member>
Option choice(Option option, Member Part::*member, const Names<Enum>& names) {
    option.kind = text;
    return field(std::move(option), member, names, names);
}

template <typename Number = std::int64_t>
struct Count {
    Number least;
    Number most;

    Number operator()(Text given) const { return static_cast<Number>(parseCount(given, least, most)); }
};

struct Real {
    double least;
    double most;

    double operator()(Text given) const { return parseNumber(given, least, most); }
};

template <typename Parse>
struct ListOf {
    Parse parse;

    std::vector<std::invoke_result_t<Parse, Text>> operator()(Text list) const {
        std::vector<std::invoke_result_t<Parse, Text>> items;
        for (Text item : listItems(list, parse)) items.push_back(parse(item));
        return items;
    }
};

template <typename Parse>
ListOf(Parse) -> ListOf<Parse>;

inline std::string asText(Text given) { return given; }

/// From the user's numbering of the cells to the library's.
inline Place renumbered(Place place, JobDraft& draft) {
    if (Cell* const cell = std::get_if<Cell>(&place)) *cell -= draft.part<Subject>().firstNumber;
    return place;
}

}  // namespace whorl::option_table
