// Everything is a list of 64-bit little-endian numbers, and a list within it starts with its length.
#include "core/simulation/archive_format.hpp"

#include <algorithm>
#include <cstring>

#include "core/board/region.hpp"
#include "core/proof/search.hpp"

namespace whorl {
namespace {

class NumberWriter {
public:
    template <typename... Numbers>
    void put(Numbers... numbers) {
        putAll(std::span<const std::int64_t>(std::array{static_cast<std::int64_t>(numbers)...}));
    }

    template <typename Number>
    void putAll(std::span<const Number> numbers) {
        bytes_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    }

    std::string finish() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// After a fault it gives the least numbers that are allowed, so that callers need ask only at the end.
class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::int64_t left() const { return sound_ ? std::ssize(bytes_) / 8 : 0; }
    [[nodiscard]] bool endedWell() const { return sound_ && bytes_.empty(); }

    template <typename Number>
    void takeAll(std::span<Number> numbers) {
        sound_ = sound_ && std::ssize(numbers) <= left();
        if (!sound_ || numbers.empty()) return;
        std::memcpy(numbers.data(), bytes_.data(), numbers.size_bytes());
        bytes_.remove_prefix(numbers.size_bytes());
    }

    std::int64_t take(std::int64_t least, std::int64_t most) {
        std::int64_t number = 0;
        takeAll(std::span(&number, 1));
        sound_ = sound_ && least <= number && number <= most;
        return sound_ ? number : least;
    }

    std::vector<Cell> takeCounts(int size, Cell most) {
        std::vector<Cell> counts(size);
        for (Cell& count : counts) count = take(0, most);
        return counts;
    }

private:
    std::string_view bytes_;
    bool sound_ = true;
};

void putShell(const Segment& shell, NumberWriter& out) {
    out.putAll(std::span(shell.before));
    out.put(shell.values.depth());
    for (int plane = 0; plane < shell.values.depth(); ++plane)
        out.putAll(std::span(shell.values[plane], wordsFor(shell.size)));
}

/// Whether each seat's count at the end of a shell is the one that follows it. Engines rely on that.
bool addsUp(const Segment& shell, std::span<const Cell> after) {
    std::vector<Cell> counts = shell.before;
    countPieces(shell.values, {0, shell.size}, counts);
    return std::ranges::equal(counts, after);
}

std::optional<std::vector<Segment>> takeShells(Interval cells, const Rules& rules, NumberReader& in) {
    const int deepest = static_cast<int>(std::bit_width(static_cast<Word>(rules.values().end - 1)));
    std::vector<Segment> shells;
    for (Cell first = cells.begin; first < cells.end; first = shells.back().end()) {
        Segment shell{first, segmentEnd(rules.board(), first) - first, {}, in.takeCounts(rules.countedSeats(), first)};
        const int depth = static_cast<int>(in.take(rules.ownerDepth(), deepest));
        if (in.left() < depth * wordsFor(shell.size)) return std::nullopt;
        shell.values = Planes(depth, shell.size);
        for (int plane = 0; plane < depth; ++plane) in.takeAll(std::span(shell.values[plane], wordsFor(shell.size)));
        if (!shells.empty() && !addsUp(shells.back(), shell.before)) return std::nullopt;
        shells.push_back(std::move(shell));
    }
    return shells;
}

Interval firstCellsOf(Shell base, Shell period, const Rules& rules) {
    return {rules.board().firstCell(base), rules.board().firstCell(base + period + 2 * rules.reach)};
}

}  // namespace

std::string bytesOf(const Rules& rules) {
    NumberWriter out;
    out.put(rules.boardKind, rules.rule, rules.count(), rules.fixtures.size());
    for (const Seat& seat : rules.seats) {
        out.put(seat.victims, seat.player, seat.spiral, seat.leaps.size(), seat.rides.size());
        for (const Point leap : seat.leaps) out.put(leap.x, leap.y);
        for (const Point ride : seat.rides) out.put(ride.x, ride.y);
    }
    for (const Fixture& fixture : rules.fixtures) out.put(fixture.cell, fixture.seat);
    return out.finish();
}

std::string bytesOf(const EntryKey& key) {
    NumberWriter out;
    out.put(key.kind, key.cell);
    out.putAll(std::span(key.before));
    return out.finish();
}

std::string bytesOf(const Checkpoint& checkpoint) {
    NumberWriter out;
    for (const SharedSegment& shell : checkpoint.rim) putShell(*shell, out);
    out.put(checkpoint.outposts.size());
    for (const Outpost& outpost : checkpoint.outposts) out.put(outpost.cell, outpost.turn, outpost.value);
    out.putAll(std::span(checkpoint.lines));
    return out.finish();
}

std::string bytesOf(const Census& census) {
    NumberWriter out;
    for (const Counts& part : census.parts) out.putAll(std::span(part));
    return out.finish();
}

std::string bytesOf(const SearchStage& stage) {
    NumberWriter out;
    out.put(FormulaSearch::edition, stage.first, stage.next, stage.cellsRead, stage.found.size());
    for (const FoundFormula& one : stage.found) out.put(one.at, one.shells.begin, one.shells.end);
    return out.finish();
}

std::string bytesOf(const Formula& formula, const Rules& rules) {
    const Outline& outline = formula.pattern().outline();
    NumberWriter out;
    out.put(outline.period, outline.bands.size());
    for (const Band& band : outline.bands) out.put(band.step.x, band.step.y, band.across.begin, band.across.end);
    out.put(outline.wedges.size());
    for (const Wedge& wedge : outline.wedges) out.put(wedge.side.index, wedge.width);
    for (Interval cells = firstCellsOf(formula.shells().begin, outline.period, rules); !cells.empty();) {
        const Segment shell = formula.segment({cells.begin, segmentEnd(rules.board(), cells.begin)});
        putShell(shell, out);
        cells.begin = shell.end();
    }
    return out.finish();
}

SharedFormula readFormula(const EntryKey& key, std::string_view bytes, const Rules& rules) {
    if (!whyNotCovered(rules).empty()) return nullptr;
    NumberReader in(bytes);
    Outline outline{in.take(1, in.left()), {}, {}};
    const Coordinate longest = 2 * outline.period;
    outline.bands.resize(in.take(0, in.left() / 4));
    for (Band& band : outline.bands) {
        band = {{in.take(-longest, longest), in.take(-longest, longest)},
                {in.take(-mostCells, mostCells), in.take(-mostCells, mostCells)}};
    }
    for (std::int64_t left = in.take(0, in.left() / 2); left > 0; --left)
        outline.wedges.push_back(
            {{rules.board(), static_cast<int>(in.take(0, rules.board().sides() - 1))}, in.take(1, 2 * longest)});
    const std::optional<std::vector<Segment>> shells =
        takeShells(firstCellsOf(rules.board().shellOf(key.cell), outline.period, rules), rules, in);
    return shells && in.endedWell() ? proveOutline(rules, outline, *shells, 0) : nullptr;
}

std::optional<EntryKey> readKey(std::string_view bytes, const Rules& rules) {
    NumberReader in(bytes);
    EntryKey key{static_cast<EntryKey::Kind>(in.take(0, static_cast<int>(EntryKey::Kind::stage)))};
    const bool checkpoint = key.kind == EntryKey::Kind::checkpoint;
    key.cell = in.take(1, mostCells);
    if (checkpoint) key.before = in.takeCounts(rules.countedSeats(), key.cell);
    const bool atBoundary = key.kind == EntryKey::Kind::stage || segmentEnd(rules.board(), key.cell - 1) == key.cell;
    return in.endedWell() && atBoundary ? std::optional(key) : std::nullopt;
}

std::optional<Checkpoint> readCheckpoint(const EntryKey& key, std::string_view bytes, const Rules& rules) {
    const Board& board = rules.board();
    NumberReader in(bytes);
    Checkpoint checkpoint{key.cell, key.before, {}, {}, {}};
    std::optional<std::vector<Segment>> rim = takeShells({rimStart(rules, key.cell), key.cell}, rules, in);
    if (!rim || (!rim->empty() && !addsUp(rim->back(), key.before))) return std::nullopt;
    for (Segment& shell : *rim) checkpoint.rim.push_back(std::make_shared<const Segment>(std::move(shell)));
    const bool hasOutposts =
        board.straight() ? rules.hasPlayers() && rules.hasRiders() : rules.hasPlayers() || rules.reach > 0;
    checkpoint.outposts.resize(in.take(0, hasOutposts ? in.left() / 3 : 0));
    for (Outpost& outpost : checkpoint.outposts) {
        outpost = {in.take(0, key.cell - 1), in.take(0, unbounded),
                   static_cast<Value>(in.take(rules.values().begin, rules.values().end - 1))};
    }
    checkpoint.lines.resize(in.left());
    in.takeAll(std::span(checkpoint.lines));
    return in.endedWell() ? std::optional(std::move(checkpoint)) : std::nullopt;
}

std::optional<SearchStage> readStage(std::string_view bytes, const Rules& rules) {
    const Board& board = rules.board();
    NumberReader in(bytes);
    in.take(FormulaSearch::edition, FormulaSearch::edition);
    SearchStage stage{in.take(0, mostCells)};
    stage.next = in.take(stage.first + 1, board.firstCell(board.farthestShell() + 1));
    stage.cellsRead = in.take(1, stage.next - stage.first);
    stage.found.resize(in.take(0, in.left() / 3));
    for (FoundFormula& one : stage.found) one = {in.take(0, unbounded), {in.take(0, unbounded), in.take(0, unbounded)}};
    const bool atBoundary = board.firstCell(board.shellOf(stage.next)) == stage.next;
    return in.endedWell() && atBoundary ? std::optional(std::move(stage)) : std::nullopt;
}

std::optional<Census> readCensus(const EntryKey& key, std::string_view bytes, const Rules& rules) {
    NumberReader in(bytes);
    Census census{key.cell, {}};
    for (Counts& part : census.parts) part = in.takeCounts(rules.players + 1, key.cell);
    return in.endedWell() ? std::optional(census) : std::nullopt;
}

}  // namespace whorl
