#include "jobs/gallery/ledger.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/built_in.hpp"
#include "files/files.hpp"
#include "files/output.hpp"
#include "jobs/draw/tiling.hpp"
#include "jobs/recipe/ownership.hpp"
#include "jobs/recipe/recipe_text.hpp"

namespace whorl {

Ledger::Ledger(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (!std::filesystem::exists(path())) return;
    for (const std::string& line : split(readTextFile(path()), '\n')) {
        if (!line.empty()) lines_[line.substr(0, line.find(' '))] = line;
    }
}

bool Ledger::isCurrent(const GalleryFile& file) const {
    if (file.path.ends_with(".dzi") && !hasItsTiles(folder_ / file.path)) return false;
    return lines_.contains(file.path) && lines_.at(file.path) == lineFor(file);
}

void Ledger::requireFree(const std::string& name) const {
    // Plain text carries no recipe, so only its size can vouch for it.
    const bool ownText =
        name.ends_with(".txt") && lines_.contains(name) && lines_.at(name).starts_with(nameAndSize(name));
    if (!ownText) requireOwn(folder_ / name, folder_ / name);
}

void Ledger::record(const GalleryFile& file) {
    lines_[file.path] = lineFor(file);
    std::string text;
    for (const auto& [name, line] : lines_) text += line + '\n';
    writeFile(path(), text);
}

std::string Ledger::nameAndSize(const std::string& name) const {
    std::error_code missing;
    return fmt::format("{} {} ", name, std::filesystem::file_size(folder_ / name, missing));
}

std::string Ledger::lineFor(const GalleryFile& file) const {
    return fmt::format("{}{} {}", nameAndSize(file.path), version(), encodeRecipe(file.recipe));
}

}  // namespace whorl
