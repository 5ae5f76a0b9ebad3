#pragma once

#include <toml++/toml.h>

#include <filesystem>

#include "query/options/options.hpp"

namespace whorl {

/// An option as a gallery file gives it, not yet checked against a command.
struct Setting {
    std::string name;
    const toml::node* value = nullptr;
};

using Settings = std::vector<Setting>;

/// A gallery file's TOML, read with errors that name the line.
class GallerySource {
public:
    GallerySource(std::string_view text, std::filesystem::path path);

    [[nodiscard]] const toml::table& root() const { return root_; }

    [[noreturn]] void fail(const toml::node& where, std::string_view message) const;

    /// Runs a check, and adds the line to a UsageError that it throws.
    void at(const toml::node& where, const std::function<void()>& check) const;

    /// Empty if the key is missing.
    [[nodiscard]] std::string text(const toml::table& table, std::string_view key) const;
    [[nodiscard]] const toml::table* table(const toml::table& parent, std::string_view key) const;
    [[nodiscard]] std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key) const;

    /// The options in a table. Every other key must be one of `ownKeys`.
    [[nodiscard]] Settings settings(const toml::table& table, const std::vector<std::string>& ownKeys) const;

    /// A value as the command line would have it. A list is joined by commas.
    [[nodiscard]] std::string spelling(const toml::node& value) const;

    /// Checks a setting's type and value, and adds it to the recipe.
    void add(const Setting& setting, Recipe& recipe) const;

private:
    std::filesystem::path path_;
    toml::table root_;
};

}  // namespace whorl
