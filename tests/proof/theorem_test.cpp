#include <nlohmann/json.hpp>

#include "core/proof/texture.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "jobs/proof/theorem_report.hpp"
#include "proof/proving.hpp"

using namespace proving;
using helpers::holds;

namespace {

/// The texture that a theorem gives a far point, or null within a band.
const Texture* textureAt(const Theorem& theorem, const Board& board, Point point) {
    if (theorem.bands.empty()) return &theorem.wedges.at(0).texture;
    const auto angle = [&](Point of) { return std::atan2(static_cast<double>(of.y), static_cast<double>(of.x)); };
    const auto nearest = std::ranges::min_element(theorem.bands, {}, [&](const Theorem::Band& band) {
        return std::abs(std::remainder(angle(point) - angle(band.direction), 2 * M_PI));
    });
    const std::size_t index = nearest - theorem.bands.begin();
    const std::size_t previous = (index + theorem.bands.size() - 1) % theorem.bands.size();
    const Coordinate across = cross(nearest->direction, point);
    if (dot(nearest->direction, point) <= 0 && !board.cornered() && across >= -1 && across <= 1) return nullptr;
    if (std::abs(std::remainder(angle(point) - angle(nearest->direction), 2 * M_PI)) > 2)
        return &theorem.wedges.at(across > 0 ? index : previous).texture;
    if (across >= nearest->end) return &theorem.wedges.at(index).texture;
    return across < nearest->first ? &theorem.wedges.at(previous).texture : nullptr;
}

std::vector<Value> valuesIn(const Window& window, const Board& board, const std::function<int(Point)>& at) {
    std::vector<Value> values;
    for (Coordinate y = window.top; y >= window.bottom; --y) {
        for (Coordinate column = window.left; column <= window.right; ++column)
            values.push_back(at({column - board.shear(y), y}));
    }
    return values;
}

}  // namespace

TEST_CASE("theorem: two knights") {
    const Theorem theorem = Search(Game{}, 5000).theorem();
    CHECK(theorem.fromShell == 4111);
    CHECK(theorem.period == 2);
    CHECK(theorem.steps == std::vector{Fraction(8), Fraction(8)});
    REQUIRE(theorem.wedges.size() == 4);
    for (std::size_t i = 0; i < 4; ++i) {
        CHECK(theorem.wedges[i].texture.cells == std::vector{i < 2 ? 2 : 1});
        CHECK(theorem.wedges[i].area == Fraction(1, 4));
    }

    const std::string words = theoremInWords(theorem, {"Black", "Red"});
    CHECK(holds(words, "From shell 4111 on, the board is 4 wedges of periodic texture and 4 straight bands"));
    CHECK(holds(words, "Black 1/2, Red 1/2"));
    CHECK(holds(words, "if k mod 2 = 0:  Black 4k - 59,  Red 4k - 61"));
    CHECK(holds(words, "A band along (1, 0), 479 cells wide: -231 <= y <= 247."));
    CHECK(holds(words, "A band along (0, 1), 461 cells wide: -206 <= x <= 254."));
    CHECK(holds(words, "Wedge 3, from (-1, 0) to (0, -1), is all Black."));

    const nlohmann::json json = nlohmann::json::parse(theoremJson(theorem, {"Bl\"ack", "Red"}));
    CHECK(json["proved"] == true);
    CHECK(json["from_shell"] == 4111);
    CHECK(json["period"] == 2);
    CHECK(json["shares"] == nlohmann::json::array({"1/2", "1/2"}));
    CHECK(json["players"][0] == "Bl\"ack");
}

TEST_CASE("theorem: a lone ferz is one texture from shell 1") {
    const Theorem theorem = Search(gameOf("ferz"), 100).theorem();
    CHECK(theorem.fromShell == 1);
    CHECK(theorem.bands.empty());
    CHECK(holds(theoremInWords(theorem, {"Black"}), "Black 1/2, empty 1/2.\n        Lattice (1, 0), (0, 2)."));
}

TEST_CASE("theorem: every statement is true of the play") {
    int proved = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const RandomGame random = randomGame(seed);
        INFO(random.description);
        const Search search(random.game, 150);
        if (!search.proved()) continue;
        ++proved;
        const Theorem theorem = search.theorem();
        const Board& board = search.rules.board();
        const auto playerOf = [&](Value value) { return value == 0 ? 0 : search.rules.seats[value - 1].player + 1; };

        int falseCounts = 0;
        playShells(search.rules, 200, [&](Shell number, const Segment& shell) {
            std::vector<Cell> counts(theorem.players() + 1);
            for (const Value value : valuesOf(shell)) ++counts[playerOf(value)];
            for (int player = 1; number >= theorem.fromShell && player <= theorem.players(); ++player)
                falseCounts += counts[player] != theorem.countIn(number, player) ? 1 : 0;
            return true;
        });
        CHECK(falseCounts == 0);

        // Far out, the nearest band is the one beside a cell.
        const Shell far = 3000 + static_cast<Shell>(seed);
        const Segment shell = search.formula().segment({board.firstCell(far), board.firstCell(far + 1)});
        const std::vector<Value> values = valuesOf(shell);
        const std::vector<Point> points = helpers::pointsOf(board, {shell.first, shell.end()});
        int falseCells = 0;
        for (Cell i = 0; i < shell.size; ++i) {
            const Texture* texture = textureAt(theorem, board, points[i]);
            falseCells += texture != nullptr && texture->at(points[i]) != playerOf(values[i]) ? 1 : 0;
        }
        CHECK(falseCells == 0);

        for (const Theorem::Band& band : theorem.bands) {
            for (const Point point : points) {
                if (dot(band.direction, point) <= 0 ||
                    !Interval{band.first, band.end}.contains(cross(band.direction, point)))
                    continue;
                const auto at = [&](Point where) {
                    return playerOf(
                        valuesOf(search.formula().segment({board.cellAt(where), board.cellAt(where) + 1}))[0]);
                };
                falseCells += at(point) != at(point + band.step) ? 1 : 0;
            }
        }
        CHECK(falseCells == 0);

        for (int player = 1; player <= theorem.players(); ++player) {
            double share = 0;
            for (const Theorem::Wedge& wedge : theorem.wedges)
                share += wedge.area.value() * wedge.texture.shareOf(player).value();
            CHECK(std::abs(share - theorem.shares[player - 1].value()) < 1e-12);
            CHECK(theorem.period % std::ssize(theorem.counts[player - 1]) == 0);
            Cell gain = 0;
            for (Shell k = far; k < far + theorem.period; ++k)
                gain += theorem.countIn(k + theorem.period, player) - theorem.countIn(k, player);
            CHECK(Fraction(gain, theorem.period) == theorem.steps[player - 1]);
        }
    }
    CHECK(proved >= 50);
}

TEST_CASE("theorem: a window's texture is found, unless one cell spoils it") {
    helpers::Dice dice(5);
    for (int round = 0; round < 200; ++round) {
        const Board& board = round % 2 == 0 ? squareBoard() : hexBoard();
        Texture made{{}, dice.between(1, 9), dice.between(1, 6), 0, {}};
        made.shift = dice.between(0, static_cast<int>(made.width) - 1);
        for (Coordinate i = 0; i < made.width * made.height; ++i) made.cells.push_back(i == 0 ? 3 : dice.between(0, 2));
        const Point corner{dice.between(-1000, 1000), dice.between(-1000, 1000)};
        const Window window{corner.x, corner.y, corner.x + dice.between(24, 40), corner.y + dice.between(14, 40)};
        std::vector<Value> values = valuesIn(window, board, [&](Point point) { return made.at(point); });

        const std::optional<Texture> found = textureOf(board, window, values);
        REQUIRE(found);
        made.lattice = found->lattice;
        CHECK(*found == made);
        CHECK(cross(found->lattice[0], found->lattice[1]) == std::ssize(made.cells));
        for (const Point vector : found->lattice) CHECK(made.indexOf(vector) == 0);

        values[round % 4 < 2 ? 0 : dice.between(0, static_cast<int>(values.size()) - 1)] = 4;
        CHECK(!textureOf(board, window, values));
    }
}
