// From a gallery file to recipes: defaults are merged in, sweeps are spread out, and each format gets its command.
#include <fmt/format.h>

#include <set>

#include "gallery/gallery.hpp"
#include "gallery/source.hpp"
#include "picture/recipe_text.hpp"
#include "support/escape.hpp"
#include "support/text.hpp"

namespace whorl {
namespace {

constexpr std::int64_t formatVersion = 1;
constexpr std::size_t mostFigures = 2000;
constexpr std::size_t longestName = 100;

bool has(const Settings& settings, std::string_view name) {
    return std::ranges::find(settings, name, &Setting::name) != settings.end();
}

/// The inner settings, and those outer ones that they do not replace or rule out.
Settings overlaid(const Settings& outer, Settings inner) {
    const Settings own = inner;
    for (const Setting& setting : outer) {
        bool replaced = has(own, setting.name) ||
                        (has(own, "preset") && findOption("terms", setting.name) != nullptr) ||
                        (has(own, "palette") && setting.name == "colours");
        for (const std::vector<std::string>& rivals : exclusiveOptions()) {
            replaced =
                replaced || (contains(rivals, setting.name) &&
                             std::ranges::any_of(rivals, [&](const std::string& rival) { return has(own, rival); }));
        }
        if (!replaced) inner.push_back(setting);
    }
    return inner;
}

/// One value of a sweep, or the whole figure if it has none.
struct Variant {
    Settings settings;
    std::string key;
    std::string value;

    [[nodiscard]] std::string fill(std::string text) const {
        const std::string blank = fmt::format("{{{}}}", key);
        for (std::size_t at = 0; !key.empty() && (at = text.find(blank, at)) != std::string::npos; at += value.size())
            text.replace(at, blank.size(), value);
        return text;
    }
};

class GalleryReader {
public:
    GalleryReader(std::string_view text, const std::filesystem::path& path) : source_(text, path) {}

    Gallery read() {
        const toml::table& root = source_.root();
        const toml::node* const version = root.get("version");
        if (version == nullptr)
            source_.fail(root,
                         fmt::format("the format version is missing; start the file with version = {}", formatVersion));
        if (!version->is_integer() || version->as_integer()->get() != formatVersion) {
            source_.fail(*version, fmt::format("this whorl reads gallery files of version = {}", formatVersion));
        }
        for (const Setting& stray : source_.settings(root, {"version", "title", "defaults", "figure"})) {
            source_.fail(*stray.value, fmt::format("{} belongs under [defaults] or a [[figure]]", stray.name));
        }
        gallery_.title = source_.text(root, "title");
        if (const toml::table* const defaults = source_.table(root, "defaults")) {
            defaults_ = source_.settings(*defaults, {"formats"});
            defaultFormats_ = defaults->get("formats");
            checkDefaults();
        }
        for (const toml::table* const figure : source_.tables(root, "figure")) readFigure(*figure);
        if (gallery_.figures.empty()) source_.fail(root, "the gallery has no [[figure]]");
        return gallery_;
    }

private:
    /// Even those that no figure uses.
    void checkDefaults() const {
        for (const Setting& setting : defaults_) {
            Recipe scratch{*std::ranges::find_if(drawingCommands(), [&](const std::string& command) {
                return findOption(command, setting.name) != nullptr;
            })};
            source_.add(setting, scratch);
        }
    }

    void readFigure(const toml::table& table) {
        const Settings own =
            source_.settings(table, {"name", "caption", "latex", "credit", "formats", "command", "sweep", "panel"});
        const std::string name = source_.text(table, "name");
        if (name.empty()) source_.fail(table, "the figure has no name");
        if (figureNameFrom(name) != name) {
            source_.fail(*table.get("name"), fmt::format("the name {} becomes a file name in the output folder, so it "
                                                         "may have only letters, digits, - and _, and {} at most",
                                                         inQuotes(name), longestName));
        }
        const std::vector<Variant> variants = variantsOf(table);
        const bool isPlate = table.contains("panel") || folded(source_.text(table, "command")) == "plate";
        for (const Variant& variant : isPlate ? std::vector<Variant>(1) : variants) {
            GalleryFigure figure{variant.key.empty() ? name : fmt::format("{}-{}", name, figureNameFrom(variant.value)),
                                 name,
                                 variant.fill(source_.text(table, "caption")),
                                 variant.fill(source_.text(table, "latex")),
                                 source_.text(table, "credit"),
                                 {},
                                 {},
                                 {}};
            if (!names_.insert(folded(figure.name)).second)
                source_.fail(*table.get("name"), fmt::format("the name {} is used twice", inQuotes(figure.name)));
            if (names_.size() > mostFigures)
                source_.fail(table, fmt::format("a gallery may have at most {} figures", mostFigures));
            addDownloads(figure, table, overlaid(own, variant.settings),
                         isPlate ? panelsOf(table, own, variants) : std::vector<Recipe>{}, variant);
            source_.at(table, [&] { addCompanions(figure); });
            gallery_.figures.push_back(std::move(figure));
        }
    }

    [[nodiscard]] std::vector<Variant> variantsOf(const toml::table& figure) const {
        const toml::table* const sweep = source_.table(figure, "sweep");
        if (sweep == nullptr) return std::vector<Variant>(1);
        const Settings swept = source_.settings(*sweep, {});
        const toml::array* const values = swept.size() == 1 ? swept[0].value->as_array() : nullptr;
        if (values == nullptr || values->empty())
            source_.fail(*sweep, R"(a sweep gives one option a list of values, as in sweep.cells = ["1e6", "4e6"])");
        std::vector<Variant> variants;
        for (const toml::node& value : *values)
            variants.push_back({{{swept[0].name, &value}}, swept[0].name, source_.spelling(value)});
        return variants;
    }

    /// What a plate's own options do not cover goes to each of its panels. A sweep gives one panel per value.
    [[nodiscard]] std::vector<Recipe> panelsOf(const toml::table& figure, Settings shared,
                                               const std::vector<Variant>& variants) const {
        std::erase_if(shared, [](const Setting& setting) { return findOption("plate", setting.name) != nullptr; });
        Settings defaults = defaults_;
        std::erase_if(defaults, [](const Setting& setting) { return findOption("plate", setting.name) != nullptr; });
        std::vector<Recipe> panels;
        const toml::table none;
        std::vector<const toml::table*> tables = source_.tables(figure, "panel");
        if (tables.empty()) tables.push_back(&none);
        for (const toml::table* const table : tables) {
            for (const Variant& variant : variants) {
                const Settings settings =
                    overlaid(overlaid(shared, source_.settings(*table, {"command"})), variant.settings);
                Recipe panel = recipeOf(commandOf(*table).value_or("diagram"), settings, defaults, variant);
                if (!variant.key.empty() && !panel.options.contains("title"))
                    panel.options.emplace("title", joined(split(variant.value, ','), ", "));
                source_.at(table == &none ? figure : *table, [&] { panels.push_back(readPicture(panel).recipe); });
            }
        }
        return panels;
    }

    [[nodiscard]] std::optional<std::string> commandOf(const toml::table& table) const {
        const std::string given = source_.text(table, "command");
        std::optional<std::string> command;
        if (!given.empty())
            source_.at(*table.get("command"),
                       [&] { command = drawingCommands()[choose("command", given, drawingCommands())]; });
        return command;
    }

    [[nodiscard]] Recipe recipeOf(const std::string& command, const Settings& own, Settings defaults,
                                  const Variant& variant) const {
        std::erase_if(defaults, [&](const Setting& setting) { return findOption(command, setting.name) == nullptr; });
        Recipe recipe{command};
        for (const Setting& setting : overlaid(defaults, own)) source_.add(setting, recipe);
        if (const auto title = recipe.options.find("title"); title != recipe.options.end())
            title->second = variant.fill(title->second);
        return recipe;
    }

    /// Unless the figure names its command, a PNG is rendered if it has an option that only render has, or none that
    /// only diagram has. Each format then takes the options that its command knows.
    void addDownloads(GalleryFigure& figure, const toml::table& table, const Settings& own,
                      const std::vector<Recipe>& panels, const Variant& variant) const {
        const auto needs = [&](std::string_view command, std::string_view other) {
            return std::ranges::any_of(own, [&](const Setting& setting) {
                return findOption(command, setting.name) != nullptr && findOption(other, setting.name) == nullptr;
            });
        };
        const std::optional<std::string> named = panels.empty() ? commandOf(table) : "plate";
        const bool renders = needs("render", "diagram") || !needs("diagram", "render");
        const toml::node* const listed = table.contains("formats") ? table.get("formats") : defaultFormats_;
        const bool pixels = named ? named == "render" || named == "animate" : renders;
        const std::vector<std::string> formats = split(listed != nullptr   ? folded(source_.spelling(*listed))
                                                       : has(own, "tiles") ? "dzi"
                                                       : pixels            ? "png"
                                                                           : "pdf",
                                                       ',');
        std::vector<std::string> commands;
        for (const std::string& format : formats)
            commands.push_back(named.value_or(format == "dzi" || (format == "png" && renders) ? "render" : "diagram"));

        for (std::size_t i = 0; i < formats.size(); ++i) {
            Settings settings = own;
            std::erase_if(settings, [&](const Setting& setting) {
                const auto knows = [&](const std::string& command) {
                    return findOption(command, setting.name) != nullptr;
                };
                return !knows(commands[i]) && (!panels.empty() || std::ranges::any_of(commands, knows));
            });
            Recipe recipe = recipeOf(commands[i], settings, defaults_, variant);
            for (const Recipe& panel : panels) recipe.options.emplace("panel", encodeRecipe(panel));
            if (recipe.command == "render") recipe.options.erase("tiles");
            if (recipe.command == "render" && formats[i] == "dzi")
                recipe = with(without(recipe, {"scale", "fit", "zoom"}), "tiles", "true");
            Picture picture;
            source_.at(table, [&] { picture = readPicture(recipe); });
            source_.at(listed != nullptr ? *listed : table, [&] { choose("format", formats[i], formatsOf(picture)); });
            if (std::ranges::count(formats, formats[i]) > 1)
                source_.fail(*listed, fmt::format("the format {} is listed twice", formats[i]));
            figure.downloads.push_back({fmt::format("{}.{}", figure.name, formats[i]), picture.recipe});
        }
    }

    GallerySource source_;
    Settings defaults_;
    const toml::node* defaultFormats_ = nullptr;
    Gallery gallery_;
    std::set<std::string> names_;
};

}  // namespace

std::string figureNameFrom(std::string_view text) {
    std::string name(text.substr(0, longestName));
    std::ranges::replace_if(
        name, [](char letter) { return !isPlain(letter, "-_"); }, '-');
    return name;
}

Gallery parseGallery(std::string_view text, const std::filesystem::path& source) {
    return GalleryReader(text, source).read();
}

}  // namespace whorl
