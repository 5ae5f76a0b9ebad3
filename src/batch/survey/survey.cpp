#include "batch/survey/survey.hpp"

#include <fmt/format.h>

#include <bit>
#include <set>

#include "batch/survey/game_list.hpp"
#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "query/options/recipe_text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// A game is a number in a mixed radix: from the lowest digit, the entries of its matrix and then its pieces.
std::vector<std::int64_t> radicesOf(const Survey& survey) {
    if (!survey.listed.empty()) return {std::ssize(survey.listed)};
    std::vector<std::int64_t> radices(survey.allAttacks ? survey.players * survey.players : 0, 2);
    radices.resize(radices.size() + survey.players, std::ssize(survey.pieces));
    return radices;
}

/// The lowest digits, as many as fit one integer with room to spare.
struct LowDigits {
    explicit LowDigits(const std::vector<std::int64_t>& radices) {
        while (count < radices.size() && values <= mostSurveyed) values *= radices[count++];
    }

    std::size_t count = 0;
    std::int64_t values = 1;
};

/// The finaliser of SplitMix64, so that samples are the same on every system.
std::uint64_t mixed(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// A permutation of the numbers below `count`: a Feistel network, applied until it gives such a number.
std::int64_t shuffled(std::uint64_t number, std::uint64_t count, std::uint64_t key) {
    const int half = static_cast<int>(std::bit_width(count) + 1) / 2;
    const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
    do {
        for (std::uint64_t round = 0; round < 8; ++round)
            number = (number & mask) << half | ((number >> half ^ mixed(mixed(key + round) ^ (number & mask))) & mask);
    } while (number >= count);
    return static_cast<std::int64_t>(number);
}

/// The low digits of a sample's games are shuffled, so no two games are alike, and any others are drawn freely.
std::vector<std::int64_t> digitsOf(const Survey& survey, std::int64_t index) {
    std::vector<std::int64_t> digits = radicesOf(survey);
    const LowDigits low(digits);
    const std::uint64_t key = mixed(survey.sample.value_or(Sample{}).seed);
    const std::uint64_t stream = mixed(key ^ mixed(index));
    std::int64_t number = survey.sample ? shuffled(index, low.values, key) : index;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        const std::int64_t radix = digits[place];
        digits[place] = place < low.count ? number % radix : static_cast<std::int64_t>(mixed(stream + place) % radix);
        number /= radix;
    }
    return digits;
}

}  // namespace

std::int64_t Survey::games() const {
    const Frame frame = Frame::cells(cells);
    std::set<std::string> names;
    for (const Piece& each : pieces) {
        if (!names.insert(each.name).second) throw UsageError(fmt::format("{} is listed twice", inQuotes(each.name)));
        sceneOf({Game{.pieces = {each}, .board = board}, frame});
    }
    for (const Game& each : listed) sceneOf({each, frame});
    const std::int64_t count = std::min(LowDigits(radicesOf(*this)).values, sample ? sample->size : unbounded);
    if (count > mostSurveyed) {
        throw UsageError(fmt::format("a survey may have at most {}; take a sample, or choose fewer pieces or players",
                                     counted(mostSurveyed, "game")));
    }
    return count;
}

Game Survey::game(std::int64_t index) const {
    const std::vector<std::int64_t> digits = digitsOf(*this, index);
    if (!listed.empty()) return listed[digits.front()];
    Game game{.pieces = {}, .board = board};
    auto digit = digits.rbegin();
    while (std::ssize(game.pieces) < players) game.pieces.push_back(pieces[*digit++]);
    for (; digit != digits.rend(); digit += players) game.attacks.emplace_back(digit, digit + players);
    return game;
}

std::string Survey::text() const {
    std::vector<std::string> parts;
    if (sample) parts = {"sample", std::to_string(sample->size), std::to_string(sample->seed)};
    if (listed.empty()) {
        parts.insert(parts.end(), {piecesText(pieces), std::to_string(players), allAttacks ? "all" : "default",
                                   boardNames()[static_cast<std::size_t>(board)]});
    } else {
        parts.emplace_back("listed");
        for (const Game& each : listed) parts.push_back(encodeRecipe(gameRecipe(each)));
    }
    return fmt::format("{} {}", joined(parts, " "), cells);
}

Survey Survey::fromText(std::string_view text) {
    std::vector<std::string> parts = words(text);
    Survey survey;
    if (parts.size() > 3 && parts[0] == "sample") {
        survey.sample = {parseCount(parts[1], 1, mostSurveyed), parseCount(parts[2])};
        parts.erase(parts.begin(), parts.begin() + 3);
    }
    if (parts.size() > 2 && parts[0] == "listed") {
        for (const std::string& game : std::span(parts).subspan(1, parts.size() - 2))
            survey.listed.push_back(readSubject(decodeRecipe(game)).simulation.game());
    } else if (parts.size() == 5) {
        survey.pieces = whorl::pieces(parts[0]);
        survey.players = static_cast<int>(parseCount(parts[1], 1, mostPlayers));
        survey.allAttacks = parts[2] == "all";
        survey.board = static_cast<BoardKind>(choose("board", parts[3], boardNames()));
    } else {
        throw UsageError(fmt::format("{} does not describe a survey", inQuotes(text)));
    }
    survey.cells = parseCount(parts.back(), 1, mostCells);
    return survey;
}

Shard parseShard(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    const Shard shard{toInteger(parts.front()).value_or(0), toInteger(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > mostSurveyed)
        throw UsageError(fmt::format("the shard {} is not I/N with I from 1 to N", inQuotes(text)));
    return shard;
}

}  // namespace whorl
