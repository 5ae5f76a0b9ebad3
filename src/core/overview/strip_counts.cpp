#include "core/overview/strip_counts.hpp"

#include "core/bits/kernels.hpp"

namespace whorl {

void StripCounts::add(const Strip& strip, double start, std::span<const double> marks) {
    for (std::vector<double>& counts : before_) counts.resize(marks.size());
    const double size = static_cast<double>(strip.positions.size());
    double* const all = before_[0].data();
    for (std::size_t i = 0; i < marks.size(); ++i) all[i] += std::min(std::max(marks[i] - start, 0.0), size);
    for (std::size_t value = 1; value < std::min(lights_.size(), std::size_t{1} << strip.values->depth()); ++value)
        kernels::tallyBefore(*strip.values, strip.positions, value, marks, start, before_[value].data());
}

void StripCounts::clear() {
    for (std::vector<double>& counts : before_) counts.clear();
}

}  // namespace whorl
