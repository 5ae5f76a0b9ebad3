#include "raster/key.hpp"

#include <fmt/format.h>

#include "text/escape.hpp"

namespace whorl {

std::string describeIndex(const IndexScheme& scheme, const std::vector<std::string>& names, int index) {
    if (scheme.kind == IndexScheme::Kind::mex) return fmt::format("Value {}", index);
    if (index == 0) return "Empty";
    if (scheme.kind == IndexScheme::Kind::lead) {
        const int middle = (leadShades + 1) / 2;
        return index == middle ? "Filled in step" : index < middle ? "Filled by a leader" : "Filled by a straggler";
    }
    const std::string& name = names[(index - 1) % scheme.players];
    return scheme.kind == IndexScheme::Kind::owner
               ? name
               : fmt::format("{}, {}", name, index <= scheme.players ? "record" : "other");
}

std::string keyAsHtml(const std::vector<std::pair<std::string, Colour>>& entries) {
    std::string html = R"(<ul class="key">)";
    for (const auto& [label, colour] : entries)
        html += fmt::format(R"(<li><i style="background:{}"></i>{}</li>)", toText(colour), escapeMarkup(label));
    return html + "</ul>";
}

std::string keyAsHtml(const IndexScheme& scheme, const ColourTable& colours, const std::vector<std::string>& names) {
    std::vector<std::pair<std::string, Colour>> entries;
    const auto add = [&](int index) { entries.emplace_back(describeIndex(scheme, names, index), colours[index]); };
    const int last = scheme.indices - 1;
    if (scheme.openEnded) {
        const int samples = std::min(last, 8);
        for (int i = 0; i <= samples; ++i) add(i * last / std::max(samples, 1));
    } else {
        const int step = scheme.kind == IndexScheme::Kind::lead ? leadShades / 2 : 1;
        for (int index = 1; index <= last; index += step) add(index);
        add(0);
    }
    return keyAsHtml(entries);
}

}  // namespace whorl
