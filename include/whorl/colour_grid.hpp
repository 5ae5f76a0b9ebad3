#pragma once

#include <memory>
#include <optional>
#include <span>

#include "whorl/execution.hpp"
#include "whorl/game.hpp"

namespace whorl {

/// What the index of a cell with a piece on it says. An empty cell has index 0.
enum class ColourBy : std::uint8_t {
    owner,   ///< p for player p, counted from 1.
    record,  ///< p for a record placement by player p of n, and n + p for any other.
    turn,    ///< From 1 (filled long before the other players came by) through 16 to 31 (long after).
};

struct View {
    ColourBy colourBy = ColourBy::owner;
    std::optional<Turn> turns = {};  ///< The board after this many turns, not its final state.
};

/// One colour index per cell of a frame. Under the mex rule the index is the cell's value. Cheap to copy.
class ColourGrid {
public:
    struct Storage;
    explicit ColourGrid(std::shared_ptr<const Storage> storage) : storage_(std::move(storage)) {}

    /// The smallest rectangle around the frame.
    [[nodiscard]] Window bounds() const;
    /// Cells have indices below this one.
    [[nodiscard]] int indices() const;
    /// Nothing for a point outside the frame.
    [[nodiscard]] std::optional<int> at(Point point) const;

    /// Every place within the bounds, row by row from the top. Those outside the frame get the value indices().
    /// Throws a UsageError unless the span has just that size, and its type holds every value.
    void copyTo(std::span<std::uint8_t> indices, const Execution& execution = {}) const;
    void copyTo(std::span<std::uint16_t> indices, const Execution& execution = {}) const;

    [[nodiscard]] const Storage& storage() const { return *storage_; }

private:
    std::shared_ptr<const Storage> storage_;
};

}  // namespace whorl
