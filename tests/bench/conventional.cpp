#include <png.h>

#include <bit>

#include "bench.hpp"
#include "core/game/rules.hpp"

namespace bench {
namespace {

using namespace whorl;

/// Inline, as a program for one board would have it.
Cell cellAt(Point point) {
    const Shell k = std::max(std::abs(point.x), std::abs(point.y));
    return 4 * k * k + (point.x + point.y > 0 ? -1 : 1) * (2 * k + point.x - point.y);
}

struct Cursor {
    Cell cell = 0;
    Run run;
    std::vector<Cell> offsets;  // of the leaps, away from the corners
};

template <typename Mask>
std::vector<std::uint8_t> play(const Rules& rules, Shell shells) {
    const Board& board = rules.board();
    const Cell horizon = rules.horizon(board.firstCell(shells + 1));
    const Cell margin = 2 * rules.reach + 1;
    std::vector<Mask> closed(board.firstCell(board.shellOf(horizon) + rules.reach + 1));
    std::vector<std::uint8_t> owners(horizon);
    std::vector<Cursor> cursors(rules.count());
    for (int playing = rules.count(); playing > 0;) {
        playing = 0;
        for (std::size_t player = 0; player < cursors.size(); ++player) {
            Cursor& cursor = cursors[player];
            Cell cell = cursor.cell;
            while (cell < horizon && (closed[cell] >> player & 1) != 0) ++cell;
            cursor.cell = cell;
            if (cell >= horizon) continue;
            ++playing;
            const std::vector<Point>& leaps = rules.seats[player].leaps;
            if (cell >= cursor.run.end()) {
                cursor.run = board.runAt(cell);
                const Cell middle = cursor.run.first + cursor.run.length / 2;
                cursor.offsets.clear();
                for (const Point leap : leaps)
                    cursor.offsets.push_back(cellAt(cursor.run.pointAt(middle) + leap) - middle);
            }
            Mask* const here = &closed[cell];
            const Mask victims = rules.seats[player].victims;
            *here = ~Mask{0};
            owners[cell] = player + 1;
            if (cell - cursor.run.first > margin && cursor.run.end() - cell > margin) {
                for (const Cell offset : cursor.offsets) here[offset] |= victims;
            } else {
                for (const Point leap : leaps) closed[cellAt(cursor.run.pointAt(cell) + leap)] |= victims;
            }
        }
    }
    return owners;
}

}  // namespace

void playConventionally(const Game& game, Shell shells, const std::string& path) {
    const Rules rules(game);
    const int players = rules.count();
    const std::vector<std::uint8_t> owners = (players <= 8    ? play<std::uint8_t>
                                              : players <= 16 ? play<std::uint16_t>
                                                              : play<std::uint64_t>)(rules, shells);
    if (path.empty()) return;

    std::FILE* const file = std::fopen(path.c_str(), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    std::vector<png_byte> row(2 * shells + 1);
    png_set_IHDR(png, info, row.size(), row.size(),
                 static_cast<int>(std::bit_ceil(static_cast<unsigned>(rules.ownerDepth()))), PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    std::vector<png_color> colours;
    for (const Colour colour : palette()) colours.push_back({colour.red, colour.green, colour.blue});
    png_set_PLTE(png, info, colours.data(), players + 1);
    png_write_info(png, info);
    png_set_packing(png);
    for (Coordinate y = shells; y >= -shells; --y) {
        for (Coordinate x = -shells; x <= shells; ++x) row[x + shells] = owners[cellAt({x, y})];
        png_write_row(png, row.data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    if (std::fclose(file) != 0) throw Error("cannot write the picture");
}

}  // namespace bench
