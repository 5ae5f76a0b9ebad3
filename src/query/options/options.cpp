#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/option_table.hpp"
#include "query/options/options.hpp"
#include "text/escape.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::vector<const Option*> optionsIn(const std::vector<OptionGroup>& groups, std::string_view command) {
    std::vector<const Option*> options;
    for (const OptionGroup& group : groups) {
        if (!takes(command, group)) continue;
        for (const Option& option : group.options) options.push_back(&option);
    }
    return options;
}

/// Puts the option's name before any error.
void blaming(const Option& option, const std::function<void()>& read) {
    try {
        read();
    } catch (const UsageError& error) {
        throw OptionError(fmt::format("{}{}: ", option.kind == Option::Kind::positional ? "" : "--", option.name),
                          error.what());
    }
}

}  // namespace

const std::vector<OptionGroup>& optionGroups() {
    static const std::vector<OptionGroup> groups = [] {
        std::vector<OptionGroup> all;
        for (const std::vector<OptionGroup>& part :
             {option_table::gameOptions(), option_table::pictureOptions(), option_table::pageOptions()})
            all.insert(all.end(), part.begin(), part.end());
        return all;
    }();
    return groups;
}

bool takes(std::string_view command, const OptionGroup& group) {
    return group.commands == option_table::everyCommand || contains(split(group.commands, ','), command);
}

std::vector<const Option*> optionsOf(std::string_view command) { return optionsIn(optionGroups(), command); }

std::vector<const Option*> argumentsOf(std::string_view command) {
    static const std::vector<OptionGroup> groups = option_table::argumentOptions();
    return optionsIn(groups, command);
}

Arguments readArguments(std::string_view command, const std::map<std::string, std::string>& values) {
    JobDraft draft;
    for (const Option* const option : argumentsOf(command)) {
        const auto given = values.find(std::string(option->name));
        if (given != values.end()) blaming(*option, [&] { option->read(draft, given->second); });
    }
    return draft.arguments;
}

const Option* findOption(std::string_view command, std::string_view name) {
    const std::vector<const Option*> options = optionsOf(command);
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : *found;
}

const Option& optionNamed(std::string_view command, std::string_view name) {
    if (const Option* const option = findOption(command, name)) return *option;
    std::vector<std::string> names;
    for (const Option* const option : optionsOf(command)) names.emplace_back(option->name);
    throw UsageError(fmt::format("{} has no option {}{}", command, inQuotes(name), suggestion(name, names)));
}

bool isGameOption(std::string_view name) {
    const std::vector<Option>& options = std::ranges::find(optionGroups(), "Game", &OptionGroup::title)->options;
    return std::ranges::find(options, name, &Option::name) != options.end();
}

const std::vector<std::vector<std::string>>& exclusiveOptions() {
    static const std::vector<std::vector<std::string>> sets{{"cells", "shells", "window"}, {"scale", "fit", "tiles"}};
    return sets;
}

JobDraft JobDraft::blank(std::string_view command) {
    const auto kind = std::ranges::find(jobKinds(), command, &JobKind::command);
    return {{}, kind == jobKinds().end() ? Job() : kind->blank()};
}

void readOption(const Option& option, JobDraft& draft, const std::string& value) {
    blaming(option, [&] {
        if (option.name != "palette") requirePlainText(trimmed(value));  // a path may be any bytes
        option.read(draft, std::string(trimmed(value)));
    });
}

}  // namespace whorl
