#include "jobs/draw/old_folders.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/files.hpp"
#include "files/ledger.hpp"
#include "jobs/draw/tiling.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::string_view pageMark = R"(name="generator" content="whorl")";

/// Whether the mark is near the start of the file, and before a PNG's pixels.
bool bears(const fs::path& path, std::string_view mark) {
    bool found = false;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return false;
    readBlocks(path, [&](std::string_view block) {
        found = block.substr(0, std::min<std::size_t>(block.find("IDAT"), 2048)).find(mark) != std::string_view::npos;
        return false;
    });
    return found;
}

void enter(Ledger& ledger, const fs::path& folder, const std::string& batch, const std::vector<std::string>& names,
           const std::string& stamp) {
    if (!ledger.namesIn(batch).empty()) return;
    for (const std::string& name : names) {
        const std::string hash = hashOfFile(folder / name);
        if (!hash.empty() && !ledger.entries.contains(name)) ledger.entries.insert({name, {hash, batch, stamp}});
    }
}

}  // namespace

void adopt(const fs::path& folder, const std::string& batch, const std::vector<std::string>& names) {
    if (names.empty()) return;
    const FolderLock lock(folder);
    Ledger ledger(folder);
    const std::size_t before = ledger.entries.size();
    enter(ledger, folder, batch, names, {});
    if (ledger.entries.size() > before) ledger.save();
}

std::vector<std::string> oldPictures(const fs::path& folder, std::string (*nameOf)(std::int64_t)) {
    std::vector<std::string> names;
    while (bears(folder / nameOf(std::ssize(names) + 1), "tEXtComment\0whorl-recipe:1:"sv))
        names.push_back(nameOf(std::ssize(names) + 1));
    return names;
}

std::vector<std::string> oldDeepZoom(const fs::path& folder, const std::string& name) {
    const std::string witness = (tilesOf(name) / "recipe.txt").string();
    if (!bears(folder / witness, "<!-- whorl-recipe:1:")) return {};
    std::vector<std::string> names = companionsOfDeepZoom(folder, name);
    std::erase_if(names,
                  [&](const std::string& one) { return one.ends_with(".html") && !bears(folder / one, pageMark); });
    names.push_back(witness);
    return names;
}

void adoptGallery(const fs::path& folder) {
    const fs::path record = folder / ".whorl-gallery";
    const FolderLock lock(folder);
    if (!fs::exists(record)) return;
    Ledger ledger(folder);
    for (const std::string& line : split(readTextFile(record), '\n')) {
        const std::vector<std::string> fields = words(line);  // name, size, version and recipe
        if (fields.size() != 4 || !liesWithin(fields[0])) continue;
        const std::string& name = fields[0];
        std::vector<std::string> names =
            name.ends_with(".dzi") ? oldDeepZoom(folder, name) : std::vector<std::string>{};
        if (std::error_code missing; std::to_string(fs::file_size(folder / name, missing)) == fields[1])
            names.push_back(name);
        enter(ledger, folder, name, names, hashOfText(fields[3]));
    }
    std::vector<std::string> pages{"index.html", "figures.tex"};
    std::erase_if(pages, [&](const std::string& name) { return !bears(folder / name, pageMark); });
    enter(ledger, folder, "index", pages, {});
    ledger.save();
    fs::remove(record);
}

}  // namespace whorl
