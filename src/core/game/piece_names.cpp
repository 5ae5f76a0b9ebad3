#include "core/game/rules.hpp"

#include <array>

namespace whorl {

std::span<const NamedPiece> namedPieces() {
    static constexpr std::array pieces = std::to_array<NamedPiece>({
        {"wazir, vazir", "1:0"},
        {"ferz, fers", "1:1"},
        {"dabbaba, satrap", "2:0"},
        {"knight", "2:1"},
        {"alfil, elephant, aspbad", "2:2"},
        {"dromedary, threeleaper, spehbed", "3:0"},
        {"camel", "3:1"},
        {"zebra", "3:2"},
        {"tripper, marzban", "3:3"},
        {"fourleaper", "4:0"},
        {"giraffe", "4:1"},
        {"stag", "4:2"},
        {"antelope", "4:3"},
        {"eland", "5:3"},
        {"king, mann", "1:0+1:1"},
        {"gnu", "2:1+3:1"},
        {"alibaba", "2:2+2:0"},
        {"rook", "1:0-rider"},
        {"bishop", "1:1-rider"},
        {"queen", "1:0-rider+1:1-rider"},
        {"amazon", "1:0-rider+1:1-rider+2:1"},
        {"chancellor, empress", "1:0-rider+2:1"},
        {"archbishop, princess", "1:1-rider+2:1"},
        {"nightrider", "2:1-rider"},
        {"pawn-north", "0/1"},
        {"pawn-east", "1/0"},
        {"pawn-west", "-1/0"},
        {"pawn-south", "0/-1"},
    });
    return pieces;
}

}  // namespace whorl
