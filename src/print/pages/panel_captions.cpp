#include "print/pages/page_drawing.hpp"

#include <fmt/format.h>

#include <set>

#include "core/game/own_spiral.hpp"
#include "core/support/text.hpp"
#include "print/canvas/legend.hpp"
#include "query/options/spelling.hpp"

namespace whorl {
namespace {

/// One respect in which the panels that have some part may differ, in words. Empty where it is as usual.
template <typename Part>
using Trait = std::string (*)(const Part&);

std::string plainName(const Subject& panel, int player) { return plainNamesOf(panel).at(player - 1); }

std::string pointText(Point point) { return fmt::format("({},\u00A0{})", unbroken(point.x), unbroken(point.y)); }

std::string placeText(const Place& place, Cell firstNumber) {
    const Cell* const cell = std::get_if<Cell>(&place);
    return cell != nullptr ? fmt::format("cell\u00A0{}", *cell + firstNumber) : pointText(std::get<Point>(place));
}

std::string several(std::size_t count, const std::string& piece) {
    const bool word = std::ranges::all_of(piece, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    if (count == 1 || !word) return fmt::format(fmt::runtime(count == 1 ? "{} {}" : "{} × {}"), count, piece);
    if (piece.ends_with('y')) return fmt::format("{} {}ies", count, piece.substr(0, piece.size() - 1));
    return fmt::format("{} {}{}", count, piece, piece.ends_with('s') || piece.ends_with('z') ? "es" : "s");
}

/// The seats in turn order.
std::string army(const Subject& panel) {
    const Game& game = panel.simulation.game();
    if (!hasPlayers(game)) return game.pieces[0].name + " mex";
    const std::size_t count = game.pieces.size();
    const bool alike = std::ranges::count(game.pieces, game.pieces[0].name, &Piece::name) == std::ssize(game.pieces);
    if (alike && game.players() == static_cast<int>(count) && game.spirals.empty())
        return several(count, game.pieces[0].name);
    std::vector<std::string> seats;
    for (std::size_t seat = 0; seat < count; ++seat) {
        const std::string player = plainName(panel, game.teams.empty() ? static_cast<int>(seat) + 1 : game.teams[seat]);
        const std::string spiral =
            game.spirals.empty() ? ""
                                 : fmt::format(", {}", spiralNames().at(static_cast<std::size_t>(game.spirals[seat])));
        seats.push_back(fmt::format("{}\u00A0({}{})", game.pieces[seat].name, player, spiral));
    }
    return joined(seats, ", ");
}

std::string attacks(const Subject& panel) {
    std::vector<std::string> rows;
    for (const std::vector<bool>& row : panel.simulation.game().attacks) rows.push_back(spelt(row));
    return rows.empty() ? "" : "attacks " + joined(rows, ", ");
}

std::string start(const Subject& panel) {
    constexpr std::size_t mostNamed = 3;
    const Game& game = panel.simulation.game();
    std::vector<std::string> parts;
    if (game.puts.size() > mostNamed) {
        parts.push_back(unbroken(std::ssize(game.puts)) + " pieces put");
    } else {
        for (const Put& put : game.puts)
            parts.push_back(
                fmt::format("{} put on {}", plainName(panel, put.player), placeText(put.place, panel.firstNumber)));
    }
    if (game.holes.size() > mostNamed) {
        parts.push_back(unbroken(std::ssize(game.holes)) + " holes");
    } else {
        for (const Place& hole : game.holes) parts.push_back("hole at " + placeText(hole, panel.firstNumber));
    }
    return joined(parts, ", ");
}

std::string board(const Subject& panel) {
    const BoardKind kind = panel.simulation.game().board;
    return (kind == BoardKind::hilbert ? "Hilbert" : boardNames().at(static_cast<std::size_t>(kind))) + " board";
}

std::string frame(const Subject& panel) {
    const std::int64_t size = frameOf(panel).size();
    const Window window = frameOf(panel).rectangle();
    switch (frameOf(panel).kind()) {
        case Frame::Kind::cells: return fmt::format("{} cell{}", unbroken(size), size == 1 ? "" : "s");
        case Frame::Kind::shells: return size == 0 ? "shell 0" : "shells 0\u00A0to\u00A0" + unbroken(size);
        default:
            return fmt::format("{} to {}", pointText({window.left, window.bottom}),
                               pointText({window.right, window.top}));
    }
}

std::string turns(const Subject& panel) {
    const std::optional<Turn> count = panel.view.turns;
    return count ? fmt::format("after {} turn{}", unbroken(*count), *count == 1 ? "" : "s") : "final state";
}

std::string colouring(const Subject& panel) {
    const ColourBy by = panel.view.colourBy;
    return by == ColourBy::record ? "records" : by == ColourBy::turn ? "coloured by turn" : "";
}

std::string plyOf(const PliesFigure& panel) { return fmt::format("ply {}", panel.ply); }

std::string gridOf(const FriendlyFigure& panel) { return fmt::format("{} × {}", panel.grid.width, panel.grid.height); }

std::string need(const FriendlyFigure& panel) { return counted(panel.need, "friend") + " needed"; }

/// The trait of each panel, or nothing if they all agree on it.
template <typename Part>
std::vector<std::string> differences(const std::vector<Job>& panels, Trait<Part> trait) {
    std::vector<std::string> words;
    std::set<std::string> distinct;
    for (const Job& panel : panels) {
        // A theorem's frame only limits the search.
        const Part* part = partOf<Part>(panel);
        if constexpr (std::is_same_v<Part, Subject>) {
            if (trait == frame && std::holds_alternative<TheoremFigure>(panel)) part = nullptr;
        }
        words.push_back(part == nullptr ? "" : trait(*part));
        if (part != nullptr) distinct.insert(words.back());
    }
    return distinct.size() > 1 ? words : std::vector<std::string>{};
}

bool namesPieces(const std::string& title, const Game& game) {
    return std::ranges::all_of(
        game.pieces, [&](const Piece& piece) { return folded(title).find(folded(piece.name)) != std::string::npos; });
}

}  // namespace

std::vector<std::string> captionPanels(std::vector<Job>& panels, bool withLegend) {
    const std::vector<std::string> armies = differences(panels, army);
    std::vector<std::vector<std::string>> traits{armies, differences(panels, plyOf), differences(panels, gridOf),
                                                 differences(panels, need)};
    for (const Trait<Subject> trait : {attacks, start, board, frame, turns, colouring})
        traits.push_back(differences(panels, trait));

    std::vector<std::string> captions;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        std::vector<std::string> parts;
        for (const std::vector<std::string>& words : traits) {
            if (!words.empty() && !words[i].empty()) parts.push_back(words[i]);
        }
        const std::string& title = partOf<PageStyle>(panels[i])->title;
        captions.push_back(title.empty() ? joined(parts, "; ") : title);
        Subject* const subject = partOf<Subject>(panels[i]);
        if (armies.empty() || subject == nullptr) continue;
        // The legend no longer says whose piece is which, so a title that does not either is not enough.
        if (withLegend && !title.empty() && !namesPieces(title, subject->simulation.game()))
            captions.back().append("\n").append(armies[i]);
        subject->names = plainNamesOf(*subject);
    }
    return captions;
}

}  // namespace whorl
