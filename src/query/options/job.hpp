#pragma once

#include "core/simulation/scene.hpp"
#include "raster/colour_table.hpp"
#include "whorl/error.hpp"
#include "whorl/jobs.hpp"

/// What all jobs have in common.
namespace whorl {

struct JobKind {
    std::string command;
    Job (*blank)();
    std::vector<std::string> formats;  ///< The first is the usual one.
};

/// In the order of Job's alternatives.
const std::vector<JobKind>& jobKinds();
inline const JobKind& kindOf(const Job& job) { return jobKinds()[job.index()]; }
/// Throws a UsageError that lists the commands that draw.
const JobKind& kindNamed(std::string_view command);

/// The formats that a job can be written in; the first is the usual one.
std::vector<std::string> formatsOf(const Job& job);

/// The job itself or its member of some type, or null if it has none.
template <typename Part>
Part* partOf(Job& job) {
    return std::visit(
        []<typename Own>(Own& own) -> Part* {
            if constexpr (std::is_same_v<Own, Part>) return &own;
            if constexpr (std::is_same_v<Part, PngStyle>) return &own.png;
            if constexpr (std::is_same_v<Part, Subject> && requires { own.subject; }) return &own.subject;
            if constexpr (std::is_same_v<Part, PageStyle> && requires { own.page; }) return &own.page;
            return nullptr;
        },
        static_cast<Job::variant&>(job));
}

template <typename Part>
const Part* partOf(const Job& job) {
    return partOf<Part>(const_cast<Job&>(job));
}

inline Frame frameOf(const Subject& subject) { return subject.frame.value_or(Frame::cells(1'000'000)); }
Scene sceneOf(const Subject& subject);
Palette usualPalette(const Game& game, const View& view);

/// One for each index of the scheme. Values beyond the subject's largest have the last colour.
ColourTable coloursOf(const Subject& subject, const IndexScheme& scheme);
/// Without the pieces, which namesOf() adds where they differ.
std::vector<std::string> plainNamesOf(const Subject& subject);

/// With its default frame and palette filled in, in panels too. Throws a UsageError if its parts do not go together.
Job completed(Job job);

/// A fault in the options of a recipe. The library names them plainly, and the program as flags.
class OptionError : public UsageError {
public:
    /// In the first part of the message, each option's name has -- before it. The rest may quote the user.
    OptionError(const std::string& options, const std::string& rest);

    std::string flagged;
    std::string fault;
};

/// Runs an action on a plate's panel, and says in a UsageError which one it was.
void inPanel(std::size_t index, const std::function<void()>& action);

/// The recipe in a form that stands on its own: with a preset's game and a palette file's colours spelt out.
Recipe standalone(Recipe recipe);

}  // namespace whorl
