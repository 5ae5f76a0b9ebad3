#pragma once

#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "batch/gallery/source.hpp"
#include "core/support/text.hpp"

namespace whorl {

/// What [defaults] gives every figure.
struct Defaults {
    Settings settings;
    const toml::node* formats = nullptr;
};

/// One value of a sweep, or the whole figure if it has none.
struct Variant {
    Settings settings;
    std::string key;
    std::string value;

    [[nodiscard]] std::string fill(const std::string& text) const {
        return key.empty() ? text : replaced(text, fmt::format("{{{}}}", key), value);
    }
};

/// One [[figure]] of a gallery file, as recipes: defaults are merged in, a sweep is spread out, and each format gets
/// its command.
class FigureTable {
public:
    FigureTable(const GallerySource& source, const Defaults& defaults, const toml::table& table);

    /// One for each figure that the table makes. A plate is one figure: its sweep makes panels, and its own texts get
    /// the list of all the values.
    [[nodiscard]] std::vector<Variant> figures() const;
    [[nodiscard]] std::vector<GalleryFile> downloads(const std::string& name, const Variant& variant) const;

private:
    [[nodiscard]] std::vector<Variant> readSweep() const;
    [[nodiscard]] std::vector<Recipe> panels() const;
    [[nodiscard]] std::optional<std::string> commandOf(const toml::table& table) const;
    [[nodiscard]] std::vector<std::string> formatsFor(const Settings& own, const std::optional<std::string>& command,
                                                      bool renders) const;
    [[nodiscard]] Recipe recipeOf(const std::string& command, const Settings& own, Settings defaults,
                                  const Variant& variant) const;

    const GallerySource& source_;
    const Defaults& defaults_;
    const toml::table& table_;
    Settings own_;
    std::vector<Variant> variants_;
    bool isPlate_;
};

}  // namespace whorl
