#include "jobs/draw/panel_captions.hpp"

#include <fmt/format.h>

#include <set>

#include "core/support/text.hpp"
#include "render/vector/legend.hpp"

namespace whorl {
namespace {

/// One respect in which panels may differ, in words. Empty where it is as usual, and nothing where it does not apply.
using Trait = std::optional<std::string> (*)(const Picture&);

/// Without the piece that the usual names have in brackets.
std::string plainName(const Picture& panel, int player) {
    const std::string& name = panel.names.at(player - 1);
    return panel.recipe.options.contains("names") ? name : name.substr(0, name.find(" ("));
}

/// A line must not break within it.
std::string numberText(std::int64_t number) { return replaced(typeset(number), " ", "\u00A0"); }

std::string pointText(Point point) { return fmt::format("({},\u00A0{})", numberText(point.x), numberText(point.y)); }

std::string placeText(const Place& place) {
    const Cell* const cell = std::get_if<Cell>(&place);
    return cell != nullptr ? fmt::format("cell\u00A0{}", *cell) : pointText(std::get<Point>(place));
}

std::string several(std::size_t count, const std::string& piece) {
    const bool word = std::ranges::all_of(piece, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    if (count == 1 || !word) return fmt::format(fmt::runtime(count == 1 ? "{} {}" : "{} × {}"), count, piece);
    return fmt::format("{} {}{}", count, piece,
                       std::string_view("sxz").find(piece.back()) == std::string::npos ? "s" : "es");
}

/// The seats in turn order.
std::optional<std::string> army(const Picture& panel) {
    constexpr std::array spirals{"east", "north", "west", "south", "east-cw", "north-cw", "west-cw", "south-cw"};
    const Game& game = panel.game;
    if (game.rule == Rule::mex) return game.pieces[0].name + " mex";
    const std::size_t count = game.pieces.size();
    const bool alike = std::ranges::count(game.pieces, game.pieces[0].name, &Piece::name) == std::ssize(game.pieces);
    if (alike && game.players() == static_cast<int>(count) && game.spirals.empty())
        return several(count, game.pieces[0].name);
    std::vector<std::string> seats;
    for (std::size_t seat = 0; seat < count; ++seat) {
        const std::string player = plainName(panel, game.teams.empty() ? static_cast<int>(seat) + 1 : game.teams[seat]);
        const std::string spiral =
            game.spirals.empty() ? "" : fmt::format(", {}", spirals.at(static_cast<std::size_t>(game.spirals[seat])));
        seats.push_back(fmt::format("{}\u00A0({}{})", game.pieces[seat].name, player, spiral));
    }
    return joined(seats, ", ");
}

std::optional<std::string> attacks(const Picture& panel) {
    std::vector<std::string> rows;
    for (const std::vector<bool>& row : panel.game.attacks) {
        rows.emplace_back();
        for (const bool attacked : row) rows.back() += attacked ? '1' : '0';
    }
    return rows.empty() ? "" : "attacks " + joined(rows, ", ");
}

std::optional<std::string> start(const Picture& panel) {
    std::vector<std::string> parts;
    for (const Put& put : panel.game.puts)
        parts.push_back(fmt::format("{} put on {}", plainName(panel, put.player), placeText(put.place)));
    for (const Place& hole : panel.game.holes) parts.push_back("hole at " + placeText(hole));
    return joined(parts, ", ");
}

std::optional<std::string> board(const Picture& panel) {
    const BoardKind kind = panel.game.board;
    return (kind == BoardKind::hilbert ? "Hilbert" : boardNames().at(static_cast<std::size_t>(kind))) + " board";
}

std::optional<std::string> frame(const Picture& panel) {
    const std::int64_t size = panel.frame.size();
    const Window window = panel.frame.rectangle();
    switch (panel.frame.kind()) {
        case Frame::Kind::cells: return fmt::format("{} cell{}", numberText(size), size == 1 ? "" : "s");
        case Frame::Kind::shells: return size == 0 ? "shell 0" : "shells 0\u00A0to\u00A0" + numberText(size);
        default:
            return fmt::format("{} to {}", pointText({window.left, window.bottom}),
                               pointText({window.right, window.top}));
    }
}

std::optional<std::string> turns(const Picture& panel) {
    const std::optional<Turn> count = panel.view.turns;
    return count ? fmt::format("after {} turn{}", numberText(*count), *count == 1 ? "" : "s") : "final state";
}

std::optional<std::string> colouring(const Picture& panel) {
    const ColourBy by = panel.view.colourBy;
    return by == ColourBy::record ? "records" : by == ColourBy::turn ? "coloured by turn" : "";
}

std::optional<std::string> problem(const Picture& panel) {
    if (panel.recipe.command == "plies") return fmt::format("ply {}", panel.ply);
    return fmt::format("{} × {}", panel.friendlyProblem.size.width, panel.friendlyProblem.size.height);
}

std::optional<std::string> need(const Picture& panel) {
    if (panel.recipe.command != "friendly") return std::nullopt;
    return counted(panel.friendlyProblem.need, "friend") + " needed";
}

/// The trait of each panel, or nothing if they all agree on it.
std::vector<std::string> differences(const std::vector<Picture>& panels, Trait trait, bool ofGames) {
    std::vector<std::string> words;
    std::set<std::string> distinct;
    for (const Picture& panel : panels) {
        const std::optional<std::string> own = panel.showsGame() == ofGames ? trait(panel) : std::nullopt;
        if (own) distinct.insert(*own);
        words.push_back(own.value_or(""));
    }
    return distinct.size() > 1 ? words : std::vector<std::string>{};
}

bool titleNamesPieces(const Picture& panel) {
    return std::ranges::all_of(panel.game.pieces, [title = folded(panel.style.title)](const Piece& piece) {
        return title.find(folded(piece.name)) != std::string::npos;
    });
}

}  // namespace

std::vector<std::string> captionPanels(std::vector<Picture>& panels, bool withLegend) {
    const std::vector<std::string> armies = differences(panels, army, true);
    std::vector<std::vector<std::string>> traits{armies};
    for (const Trait trait : {attacks, start, board, frame, turns, colouring})
        traits.push_back(differences(panels, trait, true));
    for (const Trait trait : {problem, need}) traits.push_back(differences(panels, trait, false));

    std::vector<std::string> captions;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        Picture& panel = panels[i];
        std::vector<std::string> parts;
        for (const std::vector<std::string>& words : traits) {
            if (!words.empty() && !words[i].empty()) parts.push_back(words[i]);
        }
        captions.push_back(panel.style.title.empty() ? joined(parts, "; ") : panel.style.title);
        if (armies.empty() || !panel.showsGame()) continue;
        // The legend no longer says whose piece is which, so a title that does not either is not enough.
        if (withLegend && !panel.style.title.empty() && !titleNamesPieces(panel))
            captions.back().append("\n").append(armies[i]);
        for (int player = 1; player <= std::ssize(panel.names); ++player)
            panel.names[player - 1] = plainName(panel, player);
    }
    return captions;
}

}  // namespace whorl
