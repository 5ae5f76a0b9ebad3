// The top level of a gallery file: its version, its defaults, and the names and captions of its figures.
#include <fmt/format.h>

#include <set>

#include "batch/gallery/figure_table.hpp"
#include "core/support/text.hpp"
#include "query/answers/gallery_entry.hpp"
#include "text/escape.hpp"
#include "text/latex.hpp"

namespace whorl {
namespace {

constexpr std::int64_t formatVersion = 1;
constexpr std::size_t mostFigures = 2000;

/// Values such as 1/2 and 1:2 would share a name, so the later ones are numbered.
std::string sweptName(const std::string& group, const std::string& value, std::map<std::string, std::string>& taken) {
    const std::string plain = fmt::format("{}-{}", group, figureNameFrom(value));
    std::string name = plain;
    for (int copy = 2; taken.emplace(folded(name), value).first->second != value; ++copy)
        name = fmt::format("{}-{}", plain, copy);
    return name;
}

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
            defaults_ = {source_.settings(*defaults, {"formats"}), defaults->get("formats")};
            checkDefaults();
        }
        for (const toml::table* const figure : source_.tables(root, "figure")) readFigure(*figure);
        if (gallery_.figures.empty()) source_.fail(root, "the gallery has no [[figure]]");
        return gallery_;
    }

private:
    /// Even those that no figure uses.
    void checkDefaults() const {
        for (const Setting& setting : defaults_.settings) {
            Recipe scratch{std::ranges::find_if(jobKinds(), [&](const JobKind& kind) {
                               return findOption(kind.command, setting.name) != nullptr;
                           })->command};
            source_.add(setting, scratch);
        }
    }

    void readFigure(const toml::table& table) {
        const FigureTable figures(source_, defaults_, table);
        const std::string name = source_.text(table, "name");
        if (name.empty()) source_.fail(table, "the figure has no name");
        if (figureNameFrom(name) != name) {
            source_.fail(*table.get("name"), fmt::format("the name {} becomes a file name in the output folder, so it "
                                                         "may have only letters, digits, - and _, and {} at most",
                                                         inQuotes(name), longestName));
        }
        std::map<std::string, std::string> valuesByName;
        for (const Variant& variant : figures.figures()) {
            GalleryFigure figure;
            figure.name = variant.settings.empty() ? name : sweptName(name, variant.value, valuesByName);
            figure.group = name;
            figure.caption = variant.fill(source_.text(table, "caption"));
            figure.latex = variant.fill(source_.text(table, "latex"));
            if (!figure.latex.empty()) source_.at(*table.get("latex"), [&] { latex::requireBalanced(figure.latex); });
            figure.credit = source_.text(table, "credit");
            if (!names_.insert(folded(figure.name)).second)
                source_.fail(*table.get("name"), fmt::format("the name {} is used twice", inQuotes(figure.name)));
            if (names_.size() > mostFigures)
                source_.fail(table, fmt::format("a gallery may have at most {} figures", mostFigures));
            figure.downloads = figures.downloads(figure.name, variant);
            source_.at(table, [&] { addCompanions(figure); });
            gallery_.figures.push_back(std::move(figure));
        }
    }

    GallerySource source_;
    Defaults defaults_;
    Gallery gallery_;
    std::set<std::string> names_;
};

}  // namespace

Gallery parseGallery(std::string_view text, const std::filesystem::path& source) {
    return GalleryReader(text, source).read();
}

}  // namespace whorl
