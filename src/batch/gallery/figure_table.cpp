#include "batch/gallery/figure_table.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "query/options/recipe_text.hpp"
#include "system/files.hpp"
#include "text/latex.hpp"

namespace whorl {
namespace {

bool has(const Settings& settings, std::string_view name) {
    return std::ranges::find(settings, name, &Setting::name) != settings.end();
}

/// The inner settings, and those outer ones that they do not replace or rule out.
Settings overlaid(const Settings& outer, Settings inner) {
    const Settings own = inner;
    for (const Setting& setting : outer) {
        bool replaced = has(own, setting.name) || (has(own, "preset") && isGameOption(setting.name)) ||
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

bool knows(std::string_view command, const Setting& setting) { return findOption(command, setting.name) != nullptr; }

/// Some formats cannot show all that their command knows.
bool shows(const std::string& format, const Setting& setting) {
    if (format == "dzi") return setting.name != "outline-every" && setting.name != "outline-shells";
    return format != "txt" || setting.name != "colour-by";
}

bool writes(const JobKind& kind, const std::string& format) { return contains(kind.formats, format); }

bool isFormat(const std::string& format) {
    return std::ranges::any_of(jobKinds(), [&](const JobKind& kind) { return writes(kind, format); });
}

/// Checked, and in the form that stands on its own.
Recipe checked(const Recipe& given) {
    Recipe recipe = standalone(given);
    readJob(recipe);
    return recipe;
}

/// A file that would clash with the gallery's own page, or with what LaTeX makes of its figures.tex, goes aside.
/// So does a .tex file, whose PDF has no lettering, and farther if another figure's PDF could have its stem.
std::string pathOf(const std::string& name, const std::string& format) {
    const std::string path = fmt::format("{}.{}", name, format);
    if (format == "tex") return "latex/" + (folded(name).ends_with(latex::drawingSuffix) ? name + '/' : "") + path;
    return folded(path) == "index.dzi" || folded(path) == "figures.pdf" ? "files/" + path : path;
}

/// Whether a plate says by itself how panels differ in an option.
bool captionsSay(const std::string& name) {
    return (isGameOption(name) && name != "preset") ||
           contains({"cells", "shells", "window", "turns", "ply", "grid", "need"}, name);
}

Settings notOfPlate(Settings settings) {
    std::erase_if(settings, [](const Setting& setting) { return knows("plate", setting); });
    return settings;
}

/// Whether the settings have an option that one command knows and another does not.
bool need(const Settings& settings, std::string_view command, std::string_view other) {
    return std::ranges::any_of(
        settings, [&](const Setting& setting) { return knows(command, setting) && !knows(other, setting); });
}

}  // namespace

FigureTable::FigureTable(const GallerySource& source, const Defaults& defaults, const toml::table& table)
    : source_(source),
      defaults_(defaults),
      table_(table),
      own_(source.settings(table, {"name", "caption", "latex", "credit", "formats", "command", "sweep", "panel"})),
      variants_(readSweep()),
      isPlate_(table.contains("panel") || folded(source.text(table, "command")) == "plate") {}

std::vector<Variant> FigureTable::readSweep() const {
    const toml::table* const sweep = source_.table(table_, "sweep");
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

std::vector<Variant> FigureTable::figures() const {
    if (!isPlate_) return variants_;
    std::vector<std::string> values;
    for (const Variant& variant : variants_) values.push_back(variant.value);
    const bool lists = joined(values, "").find(',') != std::string::npos;
    if (const std::size_t count = values.size(); count > 1 && !lists) {
        values[count - 2] += " and " + values.back();
        values.pop_back();
    }
    return {{{}, variants_.front().key, joined(values, lists ? "; " : ", ")}};
}

/// What a plate's own options do not cover goes to each of its panels.
std::vector<Recipe> FigureTable::panels() const {
    std::vector<Recipe> recipes;
    const toml::table none;
    std::vector<const toml::table*> tables = source_.tables(table_, "panel");
    if (tables.empty()) tables.push_back(&none);
    for (const toml::table* const table : tables) {
        for (const Variant& variant : variants_) {
            const Settings settings =
                overlaid(overlaid(notOfPlate(own_), source_.settings(*table, {"command"})), variant.settings);
            Recipe panel =
                recipeOf(commandOf(*table).value_or("diagram"), settings, notOfPlate(defaults_.settings), variant);
            if (!variant.key.empty() && !panel.options.contains("title") && !captionsSay(variant.key))
                panel.options.emplace("title", joined(split(variant.value, ','), ", "));
            source_.at(table == &none ? table_ : *table, [&] { recipes.push_back(checked(panel)); });
        }
    }
    return recipes;
}

std::optional<std::string> FigureTable::commandOf(const toml::table& table) const {
    const std::string given = source_.text(table, "command");
    if (given.empty()) return std::nullopt;
    std::string command;
    source_.at(*table.get("command"), [&] { command = kindNamed(given).command; });
    return command;
}

Recipe FigureTable::recipeOf(const std::string& command, const Settings& own, Settings defaults,
                             const Variant& variant) const {
    std::erase_if(defaults, [&](const Setting& setting) { return !knows(command, setting); });
    Recipe recipe{command};
    for (const Setting& setting : overlaid(defaults, own)) source_.add(setting, recipe);
    if (const auto title = recipe.options.find("title"); title != recipe.options.end())
        title->second = variant.fill(title->second);
    return recipe;
}

/// Of the formats in [defaults], a figure that names its command takes those that the command writes. Tiles are
/// added to any formats that were not given closer to the figure.
std::vector<std::string> FigureTable::formatsFor(const Settings& own, const std::optional<std::string>& command,
                                                 bool renders) const {
    const bool ownFormats = table_.contains("formats");
    const toml::node* const listed = ownFormats ? table_.get("formats") : defaults_.formats;
    std::vector<std::string> formats;
    if (listed != nullptr) formats = words(replaced(folded(source_.spelling(*listed)), ",", " "));
    if (ownFormats && formats.empty()) source_.fail(*listed, "the list of formats is empty");
    std::erase_if(formats, [&](const std::string& format) {
        return !ownFormats && command && isFormat(format) && !writes(kindNamed(*command), format);
    });
    const bool rendered = command ? command == "render" : renders;
    const Settings settings = ownFormats ? own : overlaid(defaults_.settings, own);
    const auto tiles = std::ranges::find(settings, "tiles", &Setting::name);
    if (rendered && tiles != settings.end() && tiles->value->value_or(false) && !contains(formats, "dzi"))
        formats.insert(formats.begin(), "dzi");
    if (formats.empty())
        formats.push_back((command ? kindNamed(*command) : kindNamed(renders ? "render" : "diagram")).formats.front());
    return formats;
}

// Unless the figure names its command, a PNG is rendered if it has an option that only render has, or none that
// only diagram has. Each format then takes the options that its command knows.
std::vector<GalleryFile> FigureTable::downloads(const std::string& name, const Variant& variant) const {
    const Settings own = overlaid(own_, variant.settings);
    const std::optional<std::string> named = isPlate_ ? "plate" : commandOf(table_);
    const bool renders = need(own, "render", "diagram") || !need(own, "diagram", "render");
    const toml::node* const listed = table_.contains("formats") ? table_.get("formats") : defaults_.formats;
    const std::vector<std::string> formats = formatsFor(own, named, renders);
    const std::vector<Recipe> platePanels = isPlate_ ? panels() : std::vector<Recipe>{};
    const auto commandFor = [&](const std::string& format) {
        return named.value_or(writes(kindNamed("render"), format) && (renders || format != "png") ? "render"
                                                                                                  : "diagram");
    };

    std::vector<GalleryFile> files;
    for (const std::string& format : formats) {
        // An option that no format's command knows stays, and is reported.
        Settings settings = own;
        std::erase_if(settings, [&](const Setting& setting) {
            const auto takes = [&](const std::string& any) {
                return knows(commandFor(any), setting) && shows(any, setting);
            };
            return !takes(format) && (isPlate_ || std::ranges::any_of(formats, takes));
        });
        Settings defaults = defaults_.settings;
        std::erase_if(defaults, [&](const Setting& setting) { return !shows(format, setting); });
        Recipe recipe = recipeOf(commandFor(format), settings, defaults, variant);
        if (!recipe.options.contains("fit") && !has(settings, "zoom")) recipe.options.erase("zoom");
        for (const Recipe& panel : platePanels) recipe.options.emplace("panel", encodeRecipe(panel));
        if (recipe.command == "render") {
            recipe = format == "dzi" ? with(without(recipe, {"scale", "fit", "zoom"}), "tiles", "true")
                                     : without(recipe, {"tiles"});
        }
        source_.at(table_, [&] { recipe = checked(recipe); });
        source_.at(listed != nullptr ? *listed : table_, [&] { choose("format", format, formatsOf(readJob(recipe))); });
        if (std::ranges::count(formats, format) > 1)
            source_.fail(*listed, fmt::format("the format {} is listed twice", format));
        files.push_back({pathOf(name, format), recipe});
    }
    return files;
}

}  // namespace whorl
