#pragma once

#include "core/board/segment.hpp"
#include "core/game/rules.hpp"
#include "core/grid/index_scheme.hpp"

namespace whorl {

/// Turns an engine's values into the indices of a view: it gives seats to their players, leaves out later turns,
/// shades records or leads, and adds the pieces that were put.
class ViewFilter {
public:
    ViewFilter(const Rules& rules, const View& view);

    /// Under the mex rule the number of indices is only known after playing, and is 1 here.
    [[nodiscard]] const IndexScheme& scheme() const { return scheme_; }
    /// Whether the values of a segment are its indices already.
    [[nodiscard]] bool keeps(const Segment& segment) const;
    [[nodiscard]] Segment apply(const Segment& segment) const;

private:
    /// When a piece was placed.
    struct Moment {
        Turn turn = 0;
        double lag = 0;  // behind the average seat
        bool record = false;
    };

    class IndexWriter;

    [[nodiscard]] bool timeless(const Segment& segment) const;
    [[nodiscard]] Value indexOf(int seat, Moment moment, double lap) const;
    void copyOwners(const Segment& segment, Planes& shown) const;
    void shadeOwnSpirals(const Segment& segment, double lap, Planes& shown) const;

    const Rules& rules_;
    IndexScheme scheme_;
    Turn lastTurn_;
    bool seatsArePlayers_ = true;
};

}  // namespace whorl
