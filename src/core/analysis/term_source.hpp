#pragma once

#include "core/simulation/history.hpp"
#include "core/support/progress.hpp"

namespace whorl {

/// Makes the terms of one reading, a batch at a time.
class Terms::Source {
public:
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// The terms that are made and not yet taken. There is at least one.
    std::span<const std::int64_t> peek();
    void drop(std::int64_t count) { taken_ += count; }

protected:
    Source(Simulation simulation, const TermQuery& query, const Execution& execution)
        : simulation_(std::move(simulation)), query_(query), progress_(execution, "playing") {}

    /// Adds the next terms, perhaps none.
    virtual void make(std::vector<std::int64_t>& terms) = 0;

    [[nodiscard]] History& history() const { return simulation_.history(); }
    [[nodiscard]] const Rules& rules() const { return history().rules(); }
    [[nodiscard]] const TermQuery& query() const { return query_; }
    [[nodiscard]] Progress& progress() { return progress_; }

    static std::int64_t signOf(int owner) { return owner == 0 ? 0 : 3 - 2 * owner; }

private:
    Simulation simulation_;
    TermQuery query_;
    Progress progress_;
    std::vector<std::int64_t> batch_;
    std::int64_t taken_ = 0;  // may run past the batch, for terms that are left out
    std::exception_ptr failure_;
};

/// For the readings that follow the turns, and those that follow the path.
std::shared_ptr<Terms::Source> termsByTurn(const Simulation& simulation, const TermQuery& query,
                                           const Execution& execution);
std::shared_ptr<Terms::Source> termsByCell(const Simulation& simulation, const TermQuery& query,
                                           const Execution& execution);

}  // namespace whorl
