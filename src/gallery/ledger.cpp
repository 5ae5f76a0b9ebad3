#include "gallery/ledger.hpp"

#include <fmt/format.h>

#include "recipe/recipe_file.hpp"
#include "recipe/recipe_text.hpp"
#include "support/built_in.hpp"
#include "support/files.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace whorl {

Ledger::Ledger(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (!std::filesystem::exists(path())) return;
    for (const std::string& line : split(readTextFile(path()), '\n')) {
        if (!line.empty()) lines_[line.substr(0, line.find(' '))] = line;
    }
}

bool Ledger::isCurrent(const GalleryFile& file) const {
    return lines_.contains(file.path) && lines_.at(file.path) == lineFor(file);
}

void Ledger::requireFree(const std::string& name) const {
    const bool ownText = name.ends_with(".txt") && lines_.contains(name);  // plain text carries no recipe
    if (!ownText) requireOwn(folder_ / name, folder_ / name);
}

void Ledger::record(const GalleryFile& file) {
    lines_[file.path] = lineFor(file);
    std::string text;
    for (const auto& [name, line] : lines_) text += line + '\n';
    writeFile(path(), text);
}

std::string Ledger::lineFor(const GalleryFile& file) const {
    std::error_code missing;
    return fmt::format("{} {} {} {}", file.path, std::filesystem::file_size(folder_ / file.path, missing), version(),
                       encodeRecipe(file.recipe));
}

}  // namespace whorl
