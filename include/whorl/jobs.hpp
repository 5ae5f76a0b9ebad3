#pragma once

#include <functional>
#include <variant>

#include "whorl/recipe.hpp"
#include "whorl/simulation.hpp"
#include "whorl/style.hpp"

/// Every picture that whorl draws, as a type. The manual describes each field under the option of the same name.
namespace whorl {

/// What of a game is shown, and in which colours.
struct Subject {
    Simulation simulation = {};       ///< A Game will do. Jobs that share a simulation share its play.
    std::optional<Frame> frame = {};  ///< 10^6 cells if unset, but a few shells for a diagram or an animation of turns.
    View view = {};
    Palette palette = {};                 ///< If empty, one that suits the view.
    std::vector<std::string> names = {};  ///< Of the players. If empty, they go by their colours and pieces.
    Outlines outlines = {};
    Cell firstNumber = 0;                  ///< What cell 0 is called in labels: 0 or 1.
    std::optional<int> largestValue = {};  ///< Where a mex scale ends, if not at the largest value in the frame.
};

/// The size of an overview.
struct Fit {
    Size size;
    bool crops = false;  ///< If not, the width is that of the longer side.
};

/// Pixels: a PNG, an overview, deep-zoom tiles, or the indices as data.
struct Render {
    Subject subject = {};
    std::int64_t scale = 1;
    std::optional<Fit> fit = {};
    double zoom = 1;
    bool tiles = false;
    PngStyle png = {};
};

struct Animation {
    enum class Motion : std::uint8_t { turns, zoom };

    Subject subject = {};
    Motion motion = Motion::turns;
    double seconds = 6;
    int framesPerSecond = 20;
    Fit size = {{600, 600}};
    bool follows = true;  ///< Whether the view grows with the pieces.
    std::string title = {};
    PngStyle png = {};
};

struct Diagram {
    Subject subject = {};
    DiagramStyle style = {};
    PageStyle page = {};
    PngStyle png = {};
};

/// The counts of each shell.
struct SharePlot {
    Subject subject = {};
    PageStyle page = {};
    PngStyle png = {};
};

/// The wedges and bands of a game that settles. The frame, if any, limits the search for the proof.
struct TheoremFigure {
    Subject subject = {};
    PageStyle page = {};
    PngStyle png = {};
};

/// A least colouring in which every square has so many coloured friends.
struct FriendlyFigure {
    Size grid = {1, 1};
    int need = 2;
    bool proof = false;
    bool numbers = false;
    PageStyle page = {};
    PngStyle png = {};
};

/// A chess position with the fewest legal moves at a ply.
struct PliesFigure {
    std::int64_t ply = 1;
    PageStyle page = {};
    PngStyle png = {};
};

struct Job;

struct Plate {
    std::vector<Job> panels;  ///< Any jobs that have a page, but no plates.
    std::optional<int> columns = {};
    bool boxesWindows = false;
    PageStyle page = {};
    PngStyle png = {};
};

struct Job : std::variant<Render, Diagram, Animation, Plate, SharePlot, TheoremFigure, FriendlyFigure, PliesFigure> {
    using variant::variant;
};

/// Checks the job and draws it, with its recipe. The extension picks the format. The file appears whole or not at all.
void draw(const Job& job, const std::filesystem::path& path, const Execution& execution = {});

/// The formats that are one file.
enum class Format : std::uint8_t { png, pdf, svg, eps, txt, npy, csv, mp4, gif };

/// The bytes that draw() would write.
std::string drawToMemory(const Job& job, Format format, const Execution& execution = {});

/// Gives the simulation of a game, so that a caller can share it between jobs or choose its options.
using Simulator = std::function<Simulation(const Game&)>;

/// A recipe is the stored form of a job.
Job readJob(const Recipe& recipe, const Simulator& simulator = {});
Recipe recipeOf(const Job& job);

/// For the recipe of any command that plays, such as {"terms", {{"preset", "three-knights"}}}.
Subject readSubject(const Recipe& recipe, const Simulator& simulator = {});

/// A named game, or the game of an A-number.
Game preset(std::string_view name);

/// The players' names as legends have them.
std::vector<std::string> namesOf(const Subject& subject);

/// The theorem as a mathematician would quote it, or else what the search saw.
std::string inWords(const Verdict& verdict, const std::vector<std::string>& names);

/// What the independent checker verifies, as JSON. Throws if the game is not proved to settle within the frame.
std::string certificate(const Simulation& simulation, const std::optional<Frame>& within = {},
                        const Execution& execution = {});

}  // namespace whorl
