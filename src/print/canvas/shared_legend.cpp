#include "print/canvas/legend.hpp"

#include <set>

#include "core/support/text.hpp"

namespace whorl {
namespace {

using Panels = std::vector<std::pair<std::string, Legend>>;
using Entry = Legend::Entry;

template <typename Shows>
std::string where(const Panels& panels, const Shows& shows) {
    std::vector<std::string> letters;
    for (const auto& [letter, legend] : panels) {
        if (shows(legend)) letters.push_back(letter);
    }
    return " in " + joined(letters, ", ");
}

bool belongTogether(const Entry& a, const Entry& b) {
    const bool marks = a.look == Legend::Look::mark || b.look == Legend::Look::mark;
    return a.colour == b.colour && (!marks || (a.look == b.look && a.label == b.label && a.variant == b.variant));
}

/// One entry for all that belong with the first, with each of their looks and each of their labels.
Entry combined(const Entry& first, const std::vector<Entry>& all, const Panels& panels) {
    Entry whole{{}, first.colour, {}, first.look};
    std::set<Legend::Look> looks;
    std::vector<std::string> labels;
    for (const Entry& entry : all) {
        if (!belongTogether(first, entry)) continue;
        if (looks.insert(entry.look).second)
            whole.symbols.insert(whole.symbols.end(), entry.symbols.begin(), entry.symbols.end());
        if (!contains(labels, entry.label)) labels.push_back(entry.label);
    }
    for (std::string& label : labels) {
        const auto here = [&](const Entry& entry) { return entry.label == label && belongTogether(first, entry); };
        const auto elsewhere = [&](const Entry& entry) { return entry.label == label && !here(entry); };
        if (labels.size() > 1 || std::ranges::any_of(all, elsewhere))
            label += where(panels, [&](const Legend& legend) { return std::ranges::any_of(legend.entries, here); });
    }
    whole.label = joined(labels, "; ");
    return whole;
}

bool has(const Legend& legend, const Legend::Scale& scale) {
    return std::ranges::find(legend.scales, scale.colours, &Legend::Scale::colours) != legend.scales.end();
}

}  // namespace

Legend sharedLegend(const Panels& panels) {
    Legend shared;
    std::vector<Entry> all;
    for (const auto& [letter, legend] : panels) {
        all.insert(all.end(), legend.entries.begin(), legend.entries.end());
        for (const Legend::Scale& scale : legend.scales) {
            if (!has(shared, scale)) shared.scales.push_back(scale);
        }
    }
    for (Legend::Scale& scale : shared.scales) {
        if (shared.scales.size() > 1)
            scale.title += where(panels, [&](const Legend& legend) { return has(legend, scale); });
    }
    // The players of later panels still come before the empty cells.
    std::ranges::stable_partition(
        all, [](const Entry& entry) { return entry.label != emptyLabel && entry.look != Legend::Look::mark; });
    for (const Entry& entry : all) {
        const auto together = [&](const Entry& other) { return belongTogether(entry, other); };
        if (&*std::ranges::find_if(all, together) == &entry) shared.entries.push_back(combined(entry, all, panels));
    }
    return shared;
}

}  // namespace whorl
