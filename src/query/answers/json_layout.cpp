#include "query/answers/reports.hpp"

#include <nlohmann/json.hpp>

namespace whorl {
namespace {

void layOut(const Json& json, const std::string& indent, std::string& text) {
    constexpr std::size_t longestLine = 100;
    const std::string plain = json.dump();
    if (json.is_primitive() || plain.size() <= longestLine) {
        text += plain;
        return;
    }
    char separator = plain.front();
    for (const auto& [key, value] : json.items()) {
        text.append(1, separator).append("\n  ").append(indent);
        if (json.is_object()) text.append(Json(key).dump()).append(": ");
        layOut(value, indent + "  ", text);
        separator = ',';
    }
    text.append("\n").append(indent).append(1, plain.back());
}

}  // namespace

void to_json(Json& json, Point point) { json = {point.x, point.y}; }

void to_json(Json& json, const Fraction& fraction) { json = fraction.text(); }

std::string laidOut(const Json& json) {
    std::string text;
    layOut(json, "", text);
    return text + '\n';
}

}  // namespace whorl
