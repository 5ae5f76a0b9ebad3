#include "batch/gallery/source.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "raster/palette_file.hpp"
#include "text/escape.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::string britishName(std::string_view key) {
    std::string name = folded(key);
    if (const std::size_t at = name.find("color"); at != std::string::npos) name.insert(at + 4, 1, 'u');
    return name;
}

std::vector<std::string> everyOptionName() {
    std::vector<std::string> names;
    for (const OptionGroup& group : optionGroups()) {
        for (const Option& option : group.options) names.emplace_back(option.name);
    }
    return names;
}

/// Whether a list of numbers is one value of a repeated option, and not several.
bool isOneValue(const std::string& name, const toml::node& list) {
    return (name == "box" || name == "arrow" || name == "put") && list.is_homogeneous(toml::node_type::integer);
}

}  // namespace

GallerySource::GallerySource(std::string_view text, std::filesystem::path path) : path_(std::move(path)) {
    // toml++ keeps the CR of a CRLF inside a multi-line string in some versions.
    std::string clean(text);
    std::erase(clean, '\r');
    try {
        root_ = toml::parse(clean);
    } catch (const toml::parse_error& error) {
        throw UsageError(fmt::format("{}:{}: {}", path_.string(), error.source().begin.line,
                                     joined(split(error.description(), '\n'), " ")));
    }
}

void GallerySource::fail(const toml::node& where, std::string_view message) const {
    throw UsageError(fmt::format("{}:{}: {}", path_.string(), std::max(where.source().begin.line, 1U), message));
}

void GallerySource::at(const toml::node& where, const std::function<void()>& check) const {
    try {
        check();
    } catch (const Error& error) {
        fail(where, error.what());
    }
}

std::string GallerySource::text(const toml::table& table, std::string_view key) const {
    const toml::node* const node = table.get(key);
    if (node == nullptr) return {};
    if (!node->is_string()) fail(*node, fmt::format("{} must be text, in quotes", key));
    std::string value(trimmed(node->as_string()->get()));
    std::ranges::replace(value, '\t', ' ');
    at(*node, [&] { requirePlainText(value); });
    return value;
}

const toml::table* GallerySource::table(const toml::table& parent, std::string_view key) const {
    const toml::node* const node = parent.get(key);
    if (node != nullptr && !node->is_table()) fail(*node, fmt::format("{} must be a table", key));
    return node == nullptr ? nullptr : node->as_table();
}

std::vector<const toml::table*> GallerySource::tables(const toml::table& parent, std::string_view key) const {
    const toml::node* const node = parent.get(key);
    if (node == nullptr) return {};
    if (!node->is_array_of_tables()) fail(*node, fmt::format("each {} must be a table headed in double brackets", key));
    std::vector<const toml::table*> found;
    for (const toml::node& element : *node->as_array()) found.push_back(element.as_table());
    return found;
}

Settings GallerySource::settings(const toml::table& table, const std::vector<std::string>& ownKeys) const {
    std::vector<std::string> known = everyOptionName();
    known.insert(known.end(), ownKeys.begin(), ownKeys.end());
    Settings found;
    for (const auto& [key, value] : table) {
        if (contains(ownKeys, key.str())) continue;
        const std::string name = britishName(key.str());
        if (!contains(known, name) || contains(ownKeys, name))
            fail(value, fmt::format("unknown key {}{}", inQuotes(key.str()), suggestion(name, known)));
        found.push_back({name, &value});
    }
    return found;
}

std::string GallerySource::spelling(const toml::node& value) const {
    if (value.is_string()) return value.as_string()->get();
    if (value.is_integer()) return std::to_string(value.as_integer()->get());
    if (value.is_floating_point()) return fmt::format("{}", value.as_floating_point()->get());
    if (value.is_boolean()) return fmt::format("{}", value.as_boolean()->get());
    if (!value.is_array()) fail(value, "expected text, a number or a list");
    std::vector<std::string> items;
    for (const toml::node& item : *value.as_array()) items.push_back(spelling(item));
    return joined(items, ",");
}

void GallerySource::add(const Setting& setting, Recipe& recipe) const {
    const toml::node& node = *setting.value;
    const Option* option = nullptr;
    at(node, [&] { option = &optionNamed(recipe.command, setting.name); });
    if ((option->kind == Option::Kind::toggle) != node.is_boolean()) {
        fail(node, fmt::format("{} must {}be true or false", setting.name, node.is_boolean() ? "not " : ""));
    }
    if (option->kind == Option::Kind::text && !node.is_string())
        fail(node, fmt::format("{} must be text, in quotes", setting.name));

    std::vector<const toml::node*> values{&node};
    if (option->kind == Option::Kind::repeated && node.is_array() && !isOneValue(setting.name, node)) {
        values.clear();
        for (const toml::node& item : *node.as_array()) values.push_back(&item);
    }
    JobDraft scratch = JobDraft::blank(recipe.command);
    scratch.game.pieces.resize(1);  // whom any colours suit
    for (const toml::node* const value : values) {
        std::string spelt = spelling(*value);
        // The last of a list such as [x, y, player].
        if (const std::size_t comma = spelt.rfind(',');
            setting.name == "put" && value->is_array() && comma != std::string::npos)
            spelt[comma] = ':';
        if (setting.name == "palette" && isPalettePath(spelt)) {
            std::ranges::replace(spelt, '\\', '/');
            spelt = (path_.parent_path() / spelt).string();
        }
        at(*value, [&] { readOption(*option, scratch, spelt); });
        recipe.options.emplace(setting.name, spelt);
    }
}

}  // namespace whorl
