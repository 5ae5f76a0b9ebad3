// The options that say what is played.
#include "core/game/own_spiral.hpp"
#include "query/options/catalogue.hpp"
#include "query/options/option_table.hpp"

namespace whorl::option_table {
namespace {

void readPut(JobDraft& draft, Text given) {
    const std::vector<std::string> parts = split(given, ':');
    if (parts.size() != 2) throw UsageError(fmt::format("{} is neither CELL:PLAYER nor X,Y:PLAYER", inQuotes(given)));
    draft.game.puts.push_back({renumbered(parsePlace(parts[0]), draft), Count<int>{1, mostPlayers}(parts[1])});
}

Values writePuts(JobDraft& draft) {
    return valuesOf(draft.game.puts, [&](const Put& put) {
        return withText(spelt(put.place, draft.part<Subject>().firstNumber), spelt(put.player));
    });
}

void readHole(JobDraft& draft, Text given) { draft.game.holes.push_back(renumbered(parsePlace(given), draft)); }

Values writeHoles(JobDraft& draft) {
    return valuesOf(draft.game.holes,
                    [&](const Place& hole) { return spelt(hole, draft.part<Subject>().firstNumber); });
}

/// One of the three ways to give the frame.
Option frameOption(Option option, Frame::Kind kind, Frame (*parse)(Text)) {
    option.read = [parse](JobDraft& draft, Text given) { draft.part<Subject>().frame = parse(given); };
    option.write = [kind](JobDraft& draft) -> Values {
        const std::optional<Frame>& frame = draft.part<Subject>().frame;
        if (!frame || frame->kind() != kind) return {};
        return {kind == Frame::Kind::window ? spelt(frame->rectangle()) : spelt(frame->size())};
    };
    return option;
}

}  // namespace

std::vector<OptionGroup> gameOptions() {
    const Names<Spiral> spirals{"spiral", spiralNames()};
    // clang-format off
    return {
        {"Game", "render,diagram,animate,stats,terms,prove,cell,explore", {
            {"preset", "NAME", "A named game or an A-number; other options override it", text,
             [](JobDraft&, Text name) { presetNamed(name); }, [](JobDraft&) { return Values(); }},
            field({"pieces", "LIST", "One piece per seat: knight,3:2,knight+wazir (default knight,knight)"},
                  &Game::pieces, pieces),
            field({"attacks", "ROWS", "Row i says whom player i attacks: 011,001,100"}, &Game::attacks, attackMatrix),
            choice<BoardKind>({"board", "NAME", "square (default), quadrant, hilbert, hex or antidiagonal"},
                              &Game::board, {"board", boardNames()}),
            choice<Rule>({"rule", "NAME", "turns (default), or mex for values instead of players"},
                         &Game::rule, {"rule", {"turns", "mex"}}),
            field({"teams", "LIST", "Each seat's player: 1,2,1,2"}, &Game::teams, ListOf{Count<int>{1, mostPlayers}}),
            field({"spirals", "LIST", "Each seat's own spiral: east, north, west or south, perhaps with -cw"},
                  &Game::spirals, ListOf{spirals}, spirals),
            field({"number-from", "0|1", "The number of the first cell, wherever cells are named"},
                  &Subject::firstNumber, Count<>{0, 1}),
            {"put", "CELL:P|X,Y:P", "A piece of player P that is there before turn 1; repeatable", repeated,
             readPut, writePuts},
            {"hole", "CELL|X,Y", "A cell that nobody may take; repeatable", repeated, readHole, writeHoles},
        }},
        {"Frame", "render,diagram,animate,stats,prove,explore", {
            frameOption({"cells", "N", "The first N cells: 64000000, 64e6, 64M or 2^26"}, Frame::Kind::cells,
                        [](Text count) { return Frame::cells(parseCount(count, 1, mostFrameCells)); }),
            frameOption({"shells", "K", "Shells 0 to K"}, Frame::Kind::shells,
                        [](Text last) { return Frame::shells(parseCount(last)); }),
            frameOption({"window", "X0,Y0,X1,Y1", "That rectangle, both ends included, y upward"}, Frame::Kind::window,
                        [](Text corners) { return Frame::window(parseWindow(corners)); }),
        }},
        {"Frame", "render,diagram,animate,stats,explore", {
            field({"turns", "T", "The board after T turns, not its final state"},
                  &View::turns, Count<>{0, mostFrameCells}),
        }},
    };
    // clang-format on
}

}  // namespace whorl::option_table
