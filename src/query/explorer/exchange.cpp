#include "query/explorer/exchange.hpp"

#include <fmt/format.h>

#include "core/simulation/history.hpp"
#include "core/support/text.hpp"
#include "raster/palette_file.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

constexpr std::size_t longestQuestion = 1 << 18;
constexpr std::chrono::milliseconds reportInterval{30};

}  // namespace

Exchange::Exchange(Explorer& answerer, std::string_view asked, const Send& sender, int threads)
    : explorer(answerer),
      question(asked),
      execution{threads, std::bind_front(&Exchange::report, this)},
      send_(sender) {}

const Json& Exchange::field(const char* name) {
    if (question.size() > longestQuestion) throw UsageError("a request may be at most 256 kB long");
    if (fields_.is_null()) fields_ = Json::parse(question);
    return fields_.at(name);
}

double Exchange::number(const char* name, double least, double most) {
    const double value = field(name).get<double>();
    if (value < least || value > most) throw UsageError(fmt::format("{} must be from {} to {}", name, least, most));
    return value;
}

std::int64_t Exchange::integer(const char* name, std::int64_t least, std::int64_t most) {
    if (!field(name).is_number_integer()) throw UsageError(fmt::format("{} must be a whole number", name));
    return std::llround(number(name, static_cast<double>(least), static_cast<double>(most)));
}

Recipe Exchange::recipe(std::string command) {
    Recipe given{std::move(command)};
    for (const Json& option : field("options")) {
        const std::string name = option.at(0).get<std::string>();
        const std::string value = option.at(1).get<std::string>();
        if (name == "palette" && isPalettePath(value))
            throw UsageError("the page cannot open a palette file; give it to 'whorl explore --palette'");
        given.options.emplace(name, value);
    }
    return given;
}

Subject Exchange::subjectOf(const Recipe& given) {
    Subject opened = explorer.open(given);
    simulation_ = opened.simulation;
    return opened;
}

void Exchange::send(const char* kind, const Json& content, std::string_view body) {
    const std::string header = Json::object({{kind, content}}).dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string start;
    for (const std::size_t length : {header.size(), body.size()}) {
        for (int byte = 0; byte < 4; ++byte) start += static_cast<char>(length >> 8 * byte);
    }
    const std::scoped_lock lock(mutex_);
    heard_ = heard_ && send_(start + header);
    // The HTTP library copies what it is given.
    constexpr std::size_t block = 1 << 18;
    for (std::size_t at = 0; heard_ && at < body.size(); at += block) heard_ = send_(body.substr(at, block));
}

// Only a failed write shows that the page has gone, so progress is sent even if the page will not show it yet.
void Exchange::report(std::string_view stage, double share) {
    {
        const std::scoped_lock lock(mutex_);
        if (!heard_) throw Abandoned();
        const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
        if (now < reported_ + reportInterval) return;
        reported_ = now;
    }
    const std::vector<Cell> kept = simulation_ ? simulation_->history().checkpointCells() : std::vector<Cell>();
    const SharedFormula proof = simulation_ ? simulation_->history().formulaFor(mostCells) : nullptr;
    send("progress",
         {{"stage", stage}, {"share", share}, {"played", std::to_string(kept.empty() || proof ? 0 : kept.back())}});
}

Json toJson(Point point) { return {{"x", point.x}, {"y", point.y}}; }

Json toJson(const Extent& extent) {
    return {{"left", extent.left}, {"bottom", extent.bottom}, {"right", extent.right}, {"top", extent.top}};
}

Json toJson(const ColourTable& colours) {
    Json list = Json::array();
    for (const Colour each : colours) list.push_back(toText(each));
    return list;
}

Json toJson(const Recipe& recipe) {
    Json list = Json::array();
    for (const auto& [name, value] : recipe.options) list.push_back(Json::array({name, value}));
    return list;
}

}  // namespace whorl::explorer
