// The only file that knows CLI11. It turns the tables of commands and options into a parser; values stay text.
#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "system/ledger.hpp"
#include "text/built_in.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

std::string flagOf(const Option& option) {
    return (option.kind == Option::Kind::positional ? "" : "--") + std::string(option.name);
}

void add(CLI::App& parser, const Option& option, std::string_view group) {
    std::string names = flagOf(option);
    if (option.name == "output") names += ",-o";
    if (option.name == "quiet") names += ",-q";
    if (const std::size_t at = names.find("colour"); at != std::string::npos)
        names += "," + std::string(names).erase(at + 4, 1);
    if (option.kind == Option::Kind::toggle && option.write) names += fmt::format(",--no-{}{{false}}", option.name);
    const std::string help(option.help);
    CLI::Option* const added = option.kind == Option::Kind::toggle ? parser.add_flag(names, help)
                                                                   : parser.add_option(names, CLI::callback_t(), help);
    if (option.kind != Option::Kind::toggle)
        added->type_name(std::string(option.argument))->expected(1)->allow_extra_args(false);
    if (option.kind == Option::Kind::repeated) added->take_all();
    if (option.kind != Option::Kind::positional) added->group(std::string(group));
}

void describe(CLI::App& parser, std::string_view wanted) {
    for (const Command& command : commands()) {
        CLI::App& sub =
            *parser.add_subcommand(std::string(command.name), std::string(command.summary))->group("Commands");
        if (command.name != wanted) continue;  // the others' options would only slow the start
        for (const Option* const option : argumentsOf(command.name)) add(sub, *option, "Options");
        for (const OptionGroup& group : optionGroups()) {
            if (!takes(command.name, group)) continue;
            for (const Option& option : group.options) add(sub, option, group.title);
        }
    }
    parser.set_version_flag("--version", fmt::format("whorl {}", version()));
    parser.require_subcommand(0, 1);
}

/// In the reverse order, as CLI11 takes them. Left alone, it would take a flag as the value of the option before it.
std::vector<std::string> argumentsFor(const CLI::App& parser, std::span<char*> given) {
    std::vector<std::string> arguments;
    std::string waiting;
    for (const std::string argument : given) {
        const std::string name = argument.substr(0, argument.find('='));
        const CLI::Option* const option = name.starts_with('-') ? parser.get_option_no_throw(name) : nullptr;
        if (option != nullptr && !waiting.empty())
            throw UsageError(
                fmt::format("{0} needs a value; if that is {1}, write {0}={1}", waiting, inQuotes(argument)));
        const bool takesValue = option != nullptr && option->get_expected_min() > 0;
        waiting = takesValue && argument == name ? name : "";
        if (takesValue && argument == name + '=') {
            arguments.insert(arguments.end(), {name, ""});
        } else {
            arguments.push_back(argument);
        }
    }
    std::ranges::reverse(arguments);
    return arguments;
}

/// As a count, 4k is 4000, but whoever types it as a size means a screen.
void refuseScreenName(const Option& option, const std::string& value) {
    const std::string size = folded(value);
    if (!size.ends_with('k') || size.find('x') != std::string::npos) return;
    throw UsageError(fmt::format("--{}: {} could mean a screen or a square; give the pixels, such as 3840x2160 or 4000",
                                 option.name, inQuotes(value)));
}

Request requestFrom(const CLI::App& parsed, const Command& command) {
    std::map<std::string, std::string> arguments;
    for (const Option* const option : argumentsOf(command.name)) {
        const std::vector<std::string>& values = parsed.get_option(flagOf(*option))->results();
        if (values.size() > 1) throw UsageError(fmt::format("{} is given more than once", flagOf(*option)));
        if (!values.empty()) arguments.emplace(option->name, values.front());
    }
    Request request{readArguments(command.name, arguments), {std::string(command.name)}, {}};
    for (const Option* const option : optionsOf(command.name)) {
        const CLI::Option& given = *parsed.get_option(flagOf(*option));
        for (const std::string& value : given.results()) {
            if (option->argument == "PIXELS|WxH") refuseScreenName(*option, value);
            request.recipe.options.emplace(
                option->name, option->kind == Option::Kind::toggle ? fmt::format("{}", given.as<bool>()) : value);
        }
    }
    request.execution.threads = request.threads;
    request.execution.force = request.force;
    if (request.quiet) return request;
    request.execution.note = say;
    if (isatty(STDERR_FILENO) != 0) request.execution.progress = showProgress;
    return request;
}

void refuseExtras(const std::vector<std::string>& extras, const Command* command) {
    if (extras.empty()) return;
    const std::string word = extras.front().substr(0, extras.front().find('='));
    std::vector<std::string> known;
    if (command == nullptr) {
        for (const Command& other : commands()) known.emplace_back(other.name);
        throw UsageError(fmt::format("unknown command {}; the commands are {}", inQuotes(word), joined(known, ", ")));
    }
    for (const Option* const option : optionsOf(command->name)) known.push_back(flagOf(*option));
    for (const Option* const option : argumentsOf(command->name)) known.push_back(flagOf(*option));
    const std::vector<std::string> sizes{"--fit",   "--scale",  "--size",      "--width",
                                         "--paper", "--height", "--resolution"};
    std::vector<std::string> ownSizes;
    for (const Option* const option : optionsOf(command->name)) {
        if (contains(sizes, flagOf(*option)))
            ownSizes.push_back(fmt::format("{} {}", flagOf(*option), option->argument));
    }
    const std::string hint =
        contains(sizes, word) && !ownSizes.empty() ? "; set the size with " + joined(ownSizes, " or ")
        : word.starts_with('-')                    ? suggestion(word, known)
                                                   : "; put a list with spaces in quotes, and a file to write after -o";
    throw UsageError(fmt::format("{} does not take {}{}", command->name, inQuotes(word), hint));
}

std::string withFlags(const Error& error) {
    return replaced(error.what(), adviceForLargeFrames,
                    "use --fit for an overview, or --window for a part, with --tiles to explore it");
}

}  // namespace

void run(int argc, char** argv) {
    const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    const auto found = std::ranges::find(commands(), wanted, &Command::name);
    const Command* const command = found == commands().end() ? nullptr : &*found;
    CLI::App parser("", "whorl");
    parser.allow_extras();
    describe(parser, wanted);
    try {
        std::vector<std::string> arguments =
            argumentsFor(command != nullptr ? *parser.get_subcommand(std::string(wanted)) : parser,
                         std::span(argv, argc).subspan(std::min(argc, 1)));
        parser.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
        return print(fmt::format("{}\n", version.what()));
    } catch (const CLI::Success&) {
        return print(helpFor(command, parser.help()));
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    refuseExtras(parser.remaining(true), command);
    if (command == nullptr) return print(helpFor(command, parser.help()));

    Request request;
    try {
        request = requestFrom(*parser.get_subcommand(std::string(wanted)), *command);
        request.recipe = standalone(request.recipe);
        command->run(request);
    } catch (const OptionError& error) {
        throw UsageError(error.flagged + error.fault);
    } catch (const InTheWay& error) {
        throw Error(fmt::format("{}, or give --force", error.what()));
    } catch (const UsageError& error) {
        throw UsageError(withFlags(error));
    } catch (const Error& error) {
        throw Error(withFlags(error));
    } catch (const std::bad_alloc&) {
        const bool overviews = findOption(command->name, "fit") != nullptr;
        if (findOption(command->name, "cells") == nullptr) throw;
        throw Error(fmt::format("out of memory; ask for fewer cells{}", overviews ? ", or use --fit or --window" : ""));
    }
    clearProgress();
    if (request.time)
        say(fmt::format("took {:.3f} s",
                        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()));
}

}  // namespace whorl::cli
