// Verifies a certificate of `whorl prove`. It shares no code with whorl; docs/proofs.md has the argument and the
// format.
//
//     c++ -std=c++20 -O2 check.cpp -o whorl-check && ./whorl-check certificate.json
//
// With n seats, seat p looks at cell c on turn n * (p's pieces on cells before c) + p. A piece blocks p at c if it is
// another seat's on c, or if it attacks p there; it is early if it was placed before p looks. A colouring is the game's
// exactly if each seat owns just those cells at which it has no early blocker. Played shells pass that test by the way
// they are made. A pattern's shells are tested along rays, on which all turns are quadratics.
#include <algorithm>
#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>
#include <unordered_map>

using Int = std::int64_t;
__extension__ using Wide = __int128;
using Json = nlohmann::json;

constexpr Int mostShells = 100'000'000;  // so that every turn fits into an Int
constexpr Int forever = INT64_MAX;
constexpr Int nobody = -1;

void require(bool holds, const char* fault, Int shell = -1) {
    if (!holds) throw std::runtime_error(shell < 0 ? fault : std::string(fault) + " in shell " + std::to_string(shell));
}
Int number(const Json& json, Int least, Int most) {
    require(json.is_number_integer() && json.get<double>() >= least && json.get<double>() <= most,
            "a number is out of range");
    return json.get<Int>();
}
Int ceilDiv(Int a, Int b) { return a / b + (a % b > 0 ? 1 : 0); }

struct Point {
    Int x = 0, y = 0;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator*(Int factor) const { return {x * factor, y * factor}; }
    Point operator-(Point other) const { return *this + other * -1; }
};
Int cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
Point pointIn(const Json& json, Int most) { return {number(json.at(0), -most, most), number(json.at(1), -most, most)}; }

// Shell k is the polygon through k times the corners. A cell's index counts anticlockwise from the first corner, and
// the path takes a shell in that order, except that the quadrant's even shells go backward.
struct Spot {
    Int shell = 0, index = 0;
};
struct Board {
    std::vector<Point> corners;
    Int side;     // steps from corner to corner in shell 1
    bool closed;  // then the first corner is also the last, and counts as the last
    bool ploughed;

    Int sides() const { return std::ssize(corners) - 1; }
    Int first(Int shell) const { return closed && shell > 0 ? 1 : 0; }
    Int last(Int shell) const { return sides() * side * shell; }
    bool backward(Int shell) const { return ploughed && shell % 2 == 0; }
    Spot start(Int shell) const { return {shell, backward(shell) ? last(shell) : first(shell)}; }
    Spot next(Spot spot) const {
        spot.index += backward(spot.shell) ? -1 : 1;
        return spot.index < 0 || spot.index > last(spot.shell) ? start(spot.shell + 1) : spot;
    }
    Point along(Int s) const {
        const Point edge = corners[s + 1] - corners[s];
        return side == 1 ? edge : Point{edge.x / 2, edge.y / 2};
    }
    Point pointAt(Spot spot) const {
        const Int s = spot.index == 0 ? 0 : (spot.index - 1) / (side * spot.shell);
        return corners[s] * spot.shell + along(s) * (spot.index - s * side * spot.shell);
    }
    std::optional<Spot> spotAt(Point point) const {
        for (Int s = 0; s < sides(); ++s) {
            const Int shell = cross(point, along(s));
            const Int place = cross(corners[s], point);
            if (place >= first(shell) && place <= side * shell) return Spot{shell, s * side * shell + place};
        }
        return {};
    }
};
const std::map<std::string, Board> boards{
    {"square", {{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}, 2, true, false}},
    {"hex", {{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}, 1, true, false}},
    {"quadrant", {{{1, 0}, {1, 1}, {0, 1}}, 1, false, true}},
    {"antidiagonal", {{{1, 0}, {0, 1}}, 1, false, false}}};

struct Game {
    struct Threat {
        Point leap;
        Int seat = 0;
    };
    Board board;
    Int seats;
    Int reach = 0;  // the most shells that a leap crosses
    std::vector<Point> leaps;
    std::vector<std::vector<Threat>> threats;    // by seat, who blocks it from where
    std::map<Int, std::map<Int, Int>> fixtures;  // by shell and index, the seat of a put piece, or nobody for a hole

    explicit Game(const Json& json)
        : board(boards.at(json.at("board"))), seats(number(json.at("seats").size(), 1, 64)), threats(seats) {
        for (Int seat = 0; seat < seats; ++seat) {
            const Json& entry = json["seats"].at(seat);
            const std::vector<Json> victims = entry.at("attacks");
            for (const Json& pair : entry.at("leaps")) {
                const Point leap = leaps.emplace_back(pointIn(pair, 1000));
                for (Int s = 0; s < board.sides(); ++s) reach = std::max(reach, std::abs(cross(leap, board.along(s))));
                for (const Json& victim : victims) threats[number(victim, 1, seats) - 1].push_back({leap, seat});
            }
            for (Int other = 0; other < seats; ++other)
                if (other != seat) threats[other].push_back({{0, 0}, seat});
        }
        for (const Json& hole : json.at("holes")) fix(hole, nobody);
        for (const Json& put : json.at("put")) fix(put.at("at"), number(put.at("seat"), 1, seats) - 1);
    }
    void fix(const Json& point, Int seat) {
        const std::optional<Spot> spot = board.spotAt(pointIn(point, 40 * mostShells));
        require(spot && fixtures[spot->shell].emplace(spot->index, seat).second,
                "a hole or put piece has no cell of its own");
    }
};

// Whether the quadratic that starts a, b, c is positive for its first `count` values.
bool staysPositive(Int a, Int b, Int c, Int count) {
    const Int gain = b - a;
    const Int bend = c - b - gain;
    if (count == forever && bend <= 0) return a > 0 && bend == 0 && gain >= 0;
    const Wide lowest = bend > 0 ? std::clamp<Int>(ceilDiv(-gain, bend), 0, count - 1) : count - 1;
    return a > 0 && a + gain * lowest + bend * (lowest * (lowest - 1) / 2) > 0;
}

// Part 2i of a pattern is band i, and part 2i + 1 the wedge after it. A closed board's first band is also its last.
struct Pattern {
    struct Part {
        Point vector;  // of the band, or of the band before the wedge
        Int pace = 0;  // the vector's index, so that cross(vector, cell) = period * index - pace * shell
        Int cut = 0;   // the part begins where that reaches the cut
        std::vector<std::string> rows;        // by shell mod period, repeated to fill the part
        std::vector<std::vector<int>> tally;  // for each row, at i * seats + p: seat p's pieces among its first i cells
    };
    struct Layout {
        std::vector<Int> begins, pieces;  // each part's first index; at i * seats + p, seat p's pieces before part i
    };
    const Game& game;
    const Board& board = game.board;
    mutable std::unordered_map<Int, Layout> layouts;  // of the shells seen so far
    Int from, testFrom, end, period, base;
    std::vector<Part> parts;               // and one more, for the last cut
    std::vector<std::vector<Int>> before;  // for three periods from the base, each seat's pieces in earlier shells

    Pattern(const Game& rules, const Json& json)
        : game(rules),
          from(number(json.at("from_shell"), 1, mostShells)),
          testFrom(number(json.at("test_from_shell"), from + game.reach, mostShells)),
          end(json.at("end_shell").is_null() ? forever : number(json["end_shell"], testFrom + game.reach, mostShells)),
          period(number(json.at("period"), 1, 1'000'000)),
          base(testFrom - game.reach) {
        require(board.backward(0) == board.backward(period), "the period must be even on this board");
        const auto fixture = game.fixtures.lower_bound(from);
        require(fixture == game.fixtures.end() || fixture->first - game.reach >= end,
                "a hole or put piece is too near");
        const Int bands = number(json.at("bands").size(), 1, 100'000);
        const Int lastBand = board.closed ? bands : bands - 1;
        Int corners = 0;
        for (Int i = 0; i <= lastBand; ++i) {
            const Json& band = json["bands"].at(i % bands);
            const Point vector = pointIn(band.at("vector"), period);
            const std::optional<Spot> spot = board.spotAt(vector);
            require(spot && spot->shell == period, "a vector does not lead one period outward");
            const Int pace = i == 0 && board.closed ? spot->index % board.last(period) : spot->index;
            const Int low = number(band.at("cuts").at(0), -8 * mostShells * period, 8 * mostShells * period);
            const Int high = number(band["cuts"].at(1), low, 8 * mostShells * period);
            if (pace % (board.side * period) == 0)
                require(++corners > 0 && low <= 0 && high > 0, "a band misses its corner");
            require(i == 0 || pace > parts.back().pace, "the vectors do not go anticlockwise");
            parts.push_back({vector, pace, low, band.at("cells"), {}});
            parts.push_back({vector, pace, high, i < lastBand ? band.at("wedge") : Json::array(), {}});
        }
        require(corners == board.sides() + 1, "a corner has no band");
        for (Int i = 0; i + 1 < std::ssize(parts); ++i) readRows(i);
    }
    void readRows(Int i) {
        require(std::ssize(parts[i].rows) == period, "a band or wedge needs one row for each shell of the period");
        for (Int shell = from; shell < from + period; ++shell) {
            const Int size = std::ssize(row(i, shell));
            const Int growth = parts[i + 1].pace - parts[i].pace;
            require(length(i, shell) >= 0, "two bands overlap", shell);
            require(i % 2 == 0 ? size == length(i, shell) : size > 0 && size == width(i) && growth % size == 0,
                    "a row has the wrong length", shell);
        }
        for (const std::string& cells : parts[i].rows) {
            std::vector<int>& tally = parts[i].tally.emplace_back(game.seats);
            for (const char cell : cells) {
                require(cell >= '0' && cell <= '0' + game.seats, "a cell belongs to no seat");
                for (Int p = 0; p < game.seats; ++p)
                    tally.push_back(tally[tally.size() - game.seats] + (cell == '1' + p ? 1 : 0));
            }
        }
    }
    const std::string& row(Int i, Int shell) const { return parts[i].rows[shell % period]; }
    Int width(Int i) const { return std::ssize(parts[i].rows[0]); }
    Int begin(Int i, Int shell, Int shift = 0) const {
        return ceilDiv(parts[i].cut + shift + parts[i].pace * shell, period);
    }
    Int length(Int i, Int shell) const { return begin(i + 1, shell) - begin(i, shell); }
    // A seat's pieces among the first cells of a part.
    Int inPart(Int seat, Int i, Int shell, Int cells) const {
        const std::vector<int>& tally = parts[i].tally[shell % period];
        const auto [repeats, rest] = std::div(cells, std::max<Int>(std::ssize(row(i, shell)), 1));
        return repeats * tally[tally.size() - game.seats + seat] + tally[rest * game.seats + seat];
    }
    // The part that holds an index, and the layout of its shell.
    std::pair<Int, const Layout&> find(Int shell, Int index) const {
        Layout& layout = layouts[shell];
        for (Int i = std::ssize(layout.begins); i < std::ssize(parts); ++i) {
            layout.begins.push_back(begin(i, shell));
            if (i == 0) layout.pieces.resize(game.seats);
            for (Int p = 0; p < game.seats && i + 1 < std::ssize(parts); ++p)
                layout.pieces.push_back(layout.pieces[i * game.seats + p] + inPart(p, i, shell, length(i, shell)));
        }
        return {std::upper_bound(layout.begins.begin(), layout.begins.end() - 1, index) - layout.begins.begin() - 1,
                layout};
    }
    Int owner(Spot spot) const {
        const auto [i, layout] = find(spot.shell, spot.index);
        return row(i, spot.shell)[(spot.index - layout.begins[i]) % row(i, spot.shell).size()] - '1';
    }
    // A seat's pieces at indices from `low` to just before `high`.
    Int count(Int seat, Int shell, Int low, Int high) const {
        const auto upTo = [&](Int index) {
            const auto [i, layout] = find(shell, index);
            return layout.pieces[i * game.seats + seat] + inPart(seat, i, shell, index - layout.begins[i]);
        };
        return upTo(high) - upTo(low);
    }
    Int inShell(Int seat, Int shell) const { return count(seat, shell, board.first(shell), board.last(shell) + 1); }
    // Each shell's count is linear in the number of periods, so their sum is a quadratic.
    Int turn(Int seat, Spot spot) const {
        const auto [u, r] = std::div(spot.shell - base, period);
        const Int a = before[r][seat], b = before[r + period][seat], c = before[r + 2 * period][seat];
        const Int within = board.backward(spot.shell)
                               ? count(seat, spot.shell, spot.index + 1, board.last(spot.shell) + 1)
                               : count(seat, spot.shell, board.first(spot.shell), spot.index);
        return game.seats * (a + u * (b - a) + u * (u - 1) / 2 * (c - 2 * b + a) + within) + seat;
    }

    struct Ray {
        Spot spot;
        Point vector;
    };
    // Whether a piece stays early for a seat, or stays late, all along a ray.
    bool stays(bool early, const Game::Threat& threat, Int seat, const Ray& ray) const {
        const auto lead = [&](Int u) {
            const Point cell = board.pointAt(ray.spot) + ray.vector * u;
            const Int placed = turn(threat.seat, board.spotAt(cell - threat.leap).value());
            const Int margin = turn(seat, board.spotAt(cell).value()) - placed;
            return early ? margin : 1 - margin;
        };
        const Int periods = end == forever ? forever : ceilDiv(end - ray.spot.shell, period);
        return staysPositive(lead(0), lead(1), lead(2), periods);
    }
    // Tests the cells on one ray, or from one ray to another within a wedge. All blockers of their owner must stay
    // late, and each other seat needs one that stays early.
    void test(const std::vector<Ray>& rays) const {
        const Spot spot = rays[0].spot;
        for (Int seat = 0; seat < game.seats; ++seat) {
            const bool owns = owner(spot) == seat;
            bool passes = owns;
            for (const Game::Threat& threat : game.threats[seat]) {
                const std::optional<Spot> source = board.spotAt(board.pointAt(spot) - threat.leap);
                if (!source || owner(*source) != threat.seat) continue;
                passes = std::ranges::all_of(rays, [&](const Ray& ray) { return stays(!owns, threat, seat, ray); });
                if (passes != owns) break;
            }
            require(passes, "the pattern breaks the rules, sooner or later, on a ray that starts", spot.shell);
        }
    }
    // The most that a leap moves a cell across a part's first cut.
    Int range(Int i) const {
        Int most = 0;
        for (const Point leap : game.leaps) most = std::max(most, std::abs(cross(parts[i].vector, leap)));
        return most;
    }
    // Takes each seat's pieces in the shells before the base.
    void verify(const std::vector<Int>& pieces) {
        before = {pieces};
        for (Int shell = base; shell < base + 3 * period; ++shell) {
            before.push_back(before.back());
            for (Int seat = 0; seat < game.seats; ++seat) before.back()[seat] += inShell(seat, shell);
        }
        for (Int i = 1; i + 1 < std::ssize(parts); i += 2) {
            const Int room = 2 * ceilDiv(std::max(range(i), range(i + 1)), period) + width(i);
            for (Int shell = base; shell < base + period; ++shell)
                require(length(i, shell) >= room, "a wedge is too narrow", shell);
        }
        for (Int shell = testFrom; shell < std::min(testFrom + period, end); ++shell) {
            for (Int i = 0; i < std::ssize(parts); i += 2) {
                // The cells within a leap of a band move with it.
                const Int deep = begin(i + 1, shell, range(i));
                for (Int index = std::max(begin(i, shell, -range(i)), board.first(shell));
                     index < deep && index <= board.last(shell); ++index)
                    test({{{shell, index}, parts[i].vector}});
                if (i + 2 == std::ssize(parts)) break;
                // Each of the other cells of a wedge lies between a first and a last copy, which move with its two
                // bands.
                const Int lastDeep = begin(i + 2, shell, -range(i + 2)) - 1;
                for (Int index = deep; index < deep + width(i + 1); ++index)
                    test({{{shell, index}, parts[i].vector},
                          {{shell, lastDeep - (lastDeep - index) % width(i + 1)}, parts[i + 2].vector}});
            }
        }
    }
};

// The game itself. Before a seat looks at a cell, all earlier turns that could bear on the cell are played.
struct Play {
    struct Cell {
        Int seat = nobody;
        Int turn = forever;  // on which it was taken; -1 for a hole or a put piece
    };
    const Game& game;
    Int shell = 0;                        // the first that is not finished
    std::deque<std::vector<Cell>> cells;  // the shells from a leap before that one
    std::vector<Spot> cursors = std::vector<Spot>(game.seats);
    std::vector<Int> turns = std::vector<Int>(game.seats);
    std::vector<Int> before = std::vector<Int>(game.seats);  // each seat's pieces in the finished shells

    explicit Play(const Game& rules) : game(rules) { std::iota(turns.begin(), turns.end(), 0); }
    Cell& at(Spot spot) {
        while (shell - game.reach + std::ssize(cells) <= spot.shell) {
            const Int added = shell - game.reach + std::ssize(cells);
            cells.emplace_back(game.board.last(std::max<Int>(added, 0)) + 1);
            if (game.fixtures.contains(added))
                for (const auto& [index, seat] : game.fixtures.at(added)) cells.back()[index] = {seat, -1};
        }
        return cells[spot.shell - shell + game.reach][spot.index];
    }
    void look(Int seat) {
        const Spot spot = cursors[seat];
        for (Int other = 0; other < game.seats; ++other)
            while (turns[other] < turns[seat] && cursors[other].shell <= spot.shell + game.reach) look(other);
        const Point point = game.board.pointAt(spot);
        const auto blocks = [&](const Game::Threat& threat) {
            const std::optional<Spot> source = game.board.spotAt(point - threat.leap);
            const Cell piece = source ? at(*source) : Cell{};
            return piece.seat == threat.seat && piece.turn < turns[seat];
        };
        if (at(spot).turn > turns[seat] && std::ranges::none_of(game.threats[seat], blocks)) {
            at(spot) = {seat, turns[seat]};
            turns[seat] += game.seats;
        }
        cursors[seat] = game.board.next(spot);
    }
    // Finishes a shell, and compares it with those patterns that speak of it.
    void finish(const std::deque<Pattern>& patterns) {
        for (Int seat = 0; seat < game.seats; ++seat)
            while (cursors[seat].shell == shell) look(seat);
        for (Spot spot = game.board.start(shell); spot.shell == shell; spot = game.board.next(spot)) {
            const Cell cell = at(spot);
            if (cell.seat != nobody && cell.turn >= 0) ++before[cell.seat];
            for (const Pattern& pattern : patterns)
                if (shell >= pattern.from && shell - game.reach < pattern.end)
                    require(pattern.owner(spot) == cell.seat, "the pattern differs from the play", shell);
        }
        cells.pop_front();
        ++shell;
    }
    void skip(const Pattern& pattern) {
        shell = pattern.end;
        cells.clear();
        for (Spot spot = game.board.start(shell - game.reach); spot.shell < shell; spot = game.board.next(spot))
            if (const Int seat = pattern.owner(spot); seat != nobody) at(spot) = {seat, pattern.turn(seat, spot)};
        for (Int seat = 0; seat < game.seats; ++seat) {
            cursors[seat] = game.board.start(shell);
            turns[seat] = pattern.turn(seat, cursors[seat]);
            before[seat] = turns[seat] / game.seats;
        }
    }
};

void check(const Json& json) {
    require(json.at("format") == "whorl certificate" && json.at("version") == 1, "this is no certificate of version 1");
    const Game game(json.at("game"));
    Play play(game);
    std::deque<Pattern> patterns;  // the last two
    for (const Json& entry : json.at("patterns")) {
        if (patterns.size() == 2) patterns.pop_front();
        Pattern& pattern = patterns.emplace_back(game, entry);
        require(patterns.size() == 1 || patterns.front().end <= pattern.from, "the patterns overlap");
        while (play.shell < pattern.base) play.finish(patterns);
        const std::vector<Int> before = play.before;
        while (play.shell < pattern.testFrom + game.reach) play.finish(patterns);
        pattern.verify(before);
        if (pattern.end != forever) play.skip(pattern);
    }
    require(!patterns.empty() && patterns.back().end == forever, "no pattern is claimed for ever");

    const Pattern& last = patterns.back();
    std::map<Int, Int> gains;  // by player, what a period has more than the one before
    for (Int seat = 0; seat < game.seats; ++seat) {
        Int& gain = gains[number(json["game"]["seats"][seat].at("player"), 1, game.seats)];
        for (Int k = last.base; k < last.base + last.period; ++k)
            gain += last.inShell(seat, k + last.period) - last.inShell(seat, k);
    }
    std::cout << "Verified, for the game on the " << json["game"]["board"].get<std::string>() << " board with\n";
    for (Int seat = 0; seat < game.seats; ++seat) {
        const Json& entry = json["game"]["seats"][seat];
        std::cout << "  seat " << seat + 1 << " of player " << entry["player"] << " attacking seats "
                  << entry["attacks"] << " by " << entry["leaps"] << "\n";
    }
    std::cout << "  holes: " << json["game"]["holes"] << ", put pieces: " << json["game"]["put"] << "\n"
              << "From shell " << last.from << " on, for ever, it is the last pattern, with period " << last.period
              << " and\n";
    for (const Json& band : json["patterns"].back()["bands"])
        std::cout << "  a band with vector " << band["vector"] << " and cuts " << band["cuts"] << "\n";
    for (const auto& [player, gain] : gains) {
        const Int all = last.period * game.board.last(last.period), common = std::gcd(gain, all);
        std::cout << "The share of player " << player << " tends to " << gain / common << "/" << all / common << ".\n";
    }
}

int main(int count, char** arguments) try {
    if (count != 2 || arguments[1][0] == '-') return std::cerr << "usage: whorl-check CERTIFICATE.json\n", 2;
    std::ifstream file(arguments[1]);
    require(file.is_open(), "the file cannot be read");
    check(Json::parse(file));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "whorl-check: not verified: " << error.what() << "\n";
    return 1;
}
