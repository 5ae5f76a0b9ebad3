// The rows of the table of options that no recipe stores.
#include "core/analysis/readings.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "query/options/option_table.hpp"

namespace whorl::option_table {
namespace {

template <typename Member, typename Parse = decltype(&asText)>
Option argument(Option option, Member Arguments::*member, Parse parse = asText) {
    option.read = [=](JobDraft& draft, Text given) { draft.arguments.*member = parse(given); };
    return option;
}

Option argument(std::string_view name, std::string_view help, bool Arguments::*member) {
    return argument({name, "", help, toggle}, member, [](Text) { return true; });
}

Option operand(std::string_view name, std::string_view shown, std::string_view help) {
    return argument({name, shown, help, positional}, &Arguments::operand);
}

Option output(std::string_view help, std::string_view shown = "FILE") {
    return argument({"output", shown, help}, &Arguments::output);
}

}  // namespace

std::vector<OptionGroup> argumentOptions() {
    using A = Arguments;
    const auto whole = [](Text given) { return parseSigned(given); };
    // clang-format off
    return {
        {"Options", "render", {output("A .png file, the indices as .npy or .csv, or with --tiles a .dzi file")}},
        {"Options", "diagram", {output("A .pdf, .svg, .eps, .png or .txt file")}},
        {"Options", "plate", {output("A .pdf, .svg, .eps or .png file")}},
        {"Options", "animate", {
            output("A .png file, or through ffmpeg an .mp4 or .gif file"),
            argument({"frames", "DIR", "Write numbered frames there instead"}, &A::frames)}},
        {"Options", "terms", {
            operand("sequence", "A-NUMBER", "A sequence from 'whorl list sequences'"),
            argument({"count", "N", "How many terms; default 100"}, &A::count, Count<>{1, mostCells}),
            argument({"from", "N", "Start with term N, and leave out those before it"}, &A::from, whole),
            argument({"reading", "NAME", "How to read the game; 'whorl list readings' shows the ways"}, &A::reading, readingNamed),
            argument({"player", "P", "Whose cells or counts; default 1"}, &A::player, Count<int>{1, mostPlayers}),
            argument({"value", "V", "Under the mex rule, list the cells that have this value"}, &A::value, Count<int>{0, 65'535}),
            argument({"values-from", "0|1", "Under the mex rule, what the least value is called; default 0"}, &A::valuesFrom, Count<int>{0, 1}),
            argument({"offset", "K", "The index of the first term"}, &A::offset, whole),
            argument("data", "One comma-separated line, as in an entry's data", &A::data),
            output("Write there, not to standard output")}},
        {"Options", "cell", {operand("place", "N|X,Y", "Its number or its coordinates")}},
        {"Options", "friendly", {argument("count-solutions", "Count the optimal colourings, by search", &A::countSolutions)}},
        {"Options", "stats,cell,friendly", {argument("json", "As JSON", &A::json)}},
        {"Options", "friendly", {output("Also draw it, as .pdf, .svg, .eps or .png")}},
        {"Options", "stats", {
            argument("csv", "As CSV, one line per shell", &A::csv),
            output("A .txt, .json or .csv file, or a plot as .pdf, .svg, .eps or .png")}},
        {"Options", "prove", {
            argument("json", "The theorem as JSON", &A::json),
            output("Also write the certificate as .json, or the figure as .pdf, .svg, .eps, .png or .tex")}},
        {"Options", "gallery", {
            operand("file", "FILE.toml", "The gallery"),
            output("The folder to fill", "DIR"),
            argument({"only", "NAME", "Build just that figure"}, &A::only)}},
        {"Options", "survey", {
            argument({"pieces", "LIST", "The pieces to choose from; default the eight shortest leapers"}, &A::pieces),
            argument({"players", "N", "Default 2"}, &A::players, Count<int>{1, mostPlayers}),
            argument("all-attacks", "Try every attack matrix too", &A::allAttacks),
            argument({"sample", "N", "Play only so many games, drawn at random"}, &A::sample, Count<>{1, mostSurveyed}),
            argument({"seed", "S", "Picks the sample; default 1"}, &A::seed, Count<>{0, unbounded}),
            argument({"games", "FILE", "Play the games in this file instead, one on each line"}, &A::games),
            argument({"board", "NAME", "square (default), quadrant, hilbert, hex or antidiagonal"}, &A::board, Names<BoardKind>{"board", boardNames()}),
            argument({"palette", "NAME|FILE", "The colours of the pictures"}, &A::palette),
            argument({"cells", "N", "Of each game; default 1e6"}, &A::cells, Count<>{1, mostCells}),
            argument({"top", "N", "How many games the contact sheets show; default 20"}, &A::top, Count<>{0, 2000}),
            argument({"shard", "I/N", "Play only part I of N, counted from 1"}, &A::shard),
            argument("merge", "Join the finished parts in the folder", &A::merge),
            output("The folder for progress and results", "DIR")}},
        {"Options", "explore", {
            operand("file", "FILE", "A picture that whorl drew, whose game and frame it opens"),
            argument({"port", "N", "Default 8177; 0 for any free one"}, &A::port, Count<int>{0, 65'535}),
            argument("no-open", "Only print the address", &A::noOpen)}},
        {"Options", "info", {
            operand("file", "FILE", "A picture that whorl drew"),
            argument("toml", "As an entry for a gallery file", &A::toml),
            argument("json", "As JSON, with the cell at the top left", &A::json)}},
        {"Options", "list", {operand("what", "WHAT", "pieces, presets, palettes, sequences or readings")}},
        {"Options", "plies", {
            argument("pgn", "Print only the game", &A::pgn),
            output("Also draw it, as .pdf, .svg, .eps or .png, or save the game as .pgn")}},
        {"Options", "render,diagram,plate,animate,terms,stats,prove,gallery,survey,friendly,plies", {
            argument("force", "Replace other people's or edited files that are in the way", &A::force)}},
        {"Options", "render,diagram,plate,animate,terms,stats,prove,cell,gallery", {
            argument({"keep", "FILE", "Start from the checkpoints in this file, and add to them"}, &A::keep),
            argument("no-skip", "Play every cell, even where a proof gives it", &A::noSkip)}},
        {"Options", everyCommand, {
            argument({"threads", "N", "Default: the cores that the process may use"}, &A::threads, Count<int>{1, mostThreads}),
            argument("quiet", "No progress and no advice", &A::quiet),
            argument("time", "Say how long it took", &A::time)}},
    };
    // clang-format on
}

}  // namespace whorl::option_table
