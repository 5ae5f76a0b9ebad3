#pragma once

#include "query/options/arguments.hpp"
#include "query/options/job.hpp"

namespace whorl {

/// A job while its options are read or written. Its simulation is made last, from the game.
struct JobDraft {
    Game game;
    Job job;
    Arguments arguments = {};

    /// For a job that has that part.
    template <typename Part>
    [[nodiscard]] Part& part() {
        if constexpr (std::is_same_v<Part, Game>) {
            return game;
        } else if constexpr (std::is_same_v<Part, View>) {
            return part<Subject>().view;
        } else if constexpr (std::is_same_v<Part, Outlines>) {
            return part<Subject>().outlines;
        } else if constexpr (std::is_same_v<Part, DiagramStyle>) {
            return part<Diagram>().style;
        } else {
            return *partOf<Part>(job);
        }
    }

    /// For any command that has options of the table. One that draws nothing reads into a Render.
    static JobDraft blank(std::string_view command);
};

/// One option, as the command line, gallery files and recipes all know it.
struct Option {
    enum class Kind : std::uint8_t {
        value,  ///< A gallery file may give it as text, a number or a list.
        text,
        repeated,
        toggle,
        positional,
    };

    std::string_view name;
    std::string_view argument;  ///< What the help calls the value.
    std::string_view help;
    Kind kind = Kind::value;
    std::function<void(JobDraft& draft, const std::string& value)> read = {};
    /// The values that read() would need. A recipe leaves out those that a blank job has too.
    /// An option that no recipe stores has none.
    std::function<std::vector<std::string>(JobDraft& draft)> write = {};
};

struct OptionGroup {
    std::string_view title;
    std::string_view commands;  ///< Those that take these options, separated by commas.
    std::vector<Option> options;
};

/// In the order in which they apply, so that later options override earlier ones.
const std::vector<OptionGroup>& optionGroups();

bool takes(std::string_view command, const OptionGroup& group);

/// The options of a command that a recipe stores, in order, and then those that it does not.
std::vector<const Option*> optionsOf(std::string_view command);
std::vector<const Option*> argumentsOf(std::string_view command);

/// Reads those of a command's arguments that are among the values, by name. Paths stay as they are given.
Arguments readArguments(std::string_view command, const std::map<std::string, std::string>& values);

/// Null if the command has no such option.
const Option* findOption(std::string_view command, std::string_view name);

/// Throws a UsageError, with the nearest name, if the command has no such option.
const Option& optionNamed(std::string_view command, std::string_view name);

/// Whether it is one of those that a preset stands for.
bool isGameOption(std::string_view name);

/// Options of which a picture can have only one.
const std::vector<std::vector<std::string>>& exclusiveOptions();

/// Reads a value, and puts the option's name before any error.
void readOption(const Option& option, JobDraft& draft, const std::string& value);

}  // namespace whorl
