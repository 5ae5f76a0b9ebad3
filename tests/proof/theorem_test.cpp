#include <nlohmann/json.hpp>

#include "core/proof/texture.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "proof/proving.hpp"
#include "query/answers/reports.hpp"

using namespace proving;
using helpers::holds;

namespace {

bool liesOnSidesOf(const Theorem::Band& band, const Board& board, Point point) {
    return std::ranges::any_of(sidesOf(band, board),
                               [&](Point side) { return dot(side, point) == board.shellAt(point); });
}

/// The texture that a theorem gives a point, or null within a band.
const Texture* textureAt(const Theorem& theorem, const Board& board, Point point) {
    if (theorem.bands.empty()) return &theorem.wedges.at(0).texture;
    const auto angleFrom = [&](const Theorem::Band& band) {
        return std::atan2(static_cast<double>(cross(band.direction, point)),
                          static_cast<double>(dot(band.direction, point)));
    };
    // The point follows the last band on its own side that it is beyond, or else precedes the first one there.
    std::map<double, std::size_t> passed;
    std::map<double, std::size_t> ahead;
    std::map<double, std::size_t> elsewhere;
    for (std::size_t i = 0; i < theorem.bands.size(); ++i) {
        const Theorem::Band& band = theorem.bands[i];
        const Coordinate across = cross(band.direction, point);
        if (!liesOnSidesOf(band, board, point)) {
            elsewhere[std::fmod(angleFrom(band) + 2 * M_PI, 2 * M_PI)] = i;
        } else if (Interval{band.first, band.end}.contains(across)) {
            return nullptr;
        } else {
            (across >= band.end ? passed : ahead)[angleFrom(band)] = i;
        }
    }
    const std::size_t wedge = !passed.empty() ? passed.begin()->second
                              : !ahead.empty()
                                  ? (ahead.rbegin()->second + theorem.bands.size() - 1) % theorem.bands.size()
                                  : elsewhere.begin()->second;
    return &theorem.wedges.at(std::min(wedge, theorem.wedges.size() - 1)).texture;
}

/// How many played cells, from the theorem's first shell through another, contradict its wedges or the words for its
/// bands.
int falseCellsOf(const Theorem& theorem, const Game& game, Shell last) {
    const Board& board = boardOf(game.board);
    const std::vector<int> owners = helpers::alongPath(Simulation(game, {.skip = false}).grid(Frame::shells(last)),
                                                       game.board, board.firstCell(last + 1));
    std::vector<bool> namesSides;
    for (const std::string& line : split(theoremInWords(theorem, std::vector<std::string>(theorem.players())), '\n')) {
        if (line.starts_with("A band") || line.starts_with("The ray") || line.starts_with("The edge"))
            namesSides.push_back(holds(line, "on the side"));
    }
    int wrong = 0;
    for (const Point point : helpers::pointsOf(board, {board.firstCell(theorem.fromShell), std::ssize(owners)})) {
        const int owner = owners[board.cellAt(point)];
        const Texture* const texture = textureAt(theorem, board, point);
        wrong += texture != nullptr && texture->at(point) != owner ? 1 : 0;
        for (std::size_t i = 0; i < theorem.bands.size(); ++i) {
            const Theorem::Band& band = theorem.bands[i];
            const bool within = Interval{band.first, band.end}.contains(cross(band.direction, point)) &&
                                (namesSides.at(i) ? liesOnSidesOf(band, board, point) : dot(band.direction, point) > 0);
            if (within && board.shellAt(point + band.step) <= last)
                wrong += owners[board.cellAt(point + band.step)] != owner ? 1 : 0;
        }
    }
    return wrong;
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

    const nlohmann::json json = nlohmann::json::parse(laidOut(theoremJson(theorem, {"Bl\"ack", "Red"})));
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

TEST_CASE("theorem: a band that is wider than the first shells names its side") {
    const Game game = gameOf("1/3,1/3,1/3");
    const Theorem theorem = Search(game, 1000).theorem();
    CHECK(holds(theoremInWords(theorem, {"A", "B", "C"}), "-1 <= y - 3x <= 192, on the side y = k of shell k."));
    CHECK(falseCellsOf(theorem, game, 120) == 0);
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

        CHECK(falseCellsOf(theorem, random.game, theorem.fromShell + 40) == 0);

        const Shell far = 3000 + static_cast<Shell>(seed);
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
