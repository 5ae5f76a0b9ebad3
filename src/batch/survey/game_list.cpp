#include "batch/survey/game_list.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/catalogue.hpp"
#include "query/options/options.hpp"
#include "system/files.hpp"

namespace whorl {
namespace {

/// No game has quotes in it, whether a shell or a spreadsheet put them there.
std::vector<std::string> wordsOf(std::string line) {
    for (const std::string_view mark : {"\"", "'", ";", "‘", "’", "“", "”", "\u00a0"})
        line = replaced(std::move(line), mark, " ");
    std::vector<std::string> found = words(folded(line));
    found.erase(std::ranges::find_if(found, [](const std::string& word) { return word.starts_with('#'); }),
                found.end());
    if (std::ranges::all_of(found, [](const std::string& word) { return word.find_first_not_of(',') == word.npos; }))
        found.clear();
    return found;
}

bool startsOption(const std::string& word) {
    return word.starts_with("--") || word == "-o" || word.find('=') != std::string::npos;
}

bool isPreset(const std::string& name) {
    return std::ranges::find(presets(), name, &CatalogueEntry::name) != presets().end() ||
           (name.starts_with('a') && toInteger(name.substr(1)));
}

/// What comes before any option.
void readArmy(const std::vector<std::string>& given, Recipe& recipe) {
    std::vector<std::string> items = words(replaced(joined(given, " "), ",", " "));
    std::erase_if(items, [](const std::string& item) { return contains({"v", "vs", "vs.", "against"}, item); });
    std::vector<std::string> rows;
    for (; !items.empty() && items.back().find_first_not_of("01") == std::string::npos; items.pop_back())
        rows.insert(rows.begin(), items.back());
    if (!rows.empty()) recipe.options.emplace("attacks", joined(rows, ","));
    if (!items.empty())
        recipe.options.emplace(items.size() == 1 && isPreset(items[0]) ? "preset" : "pieces", joined(items, " "));
}

Game gameIn(const std::vector<std::string>& line, BoardKind board) {
    auto option = std::ranges::find_if(line, startsOption);
    const bool isCommand = line.size() > 1 && line[0] == "whorl";
    Recipe recipe{"diagram"};
    readArmy({std::min(line.begin() + (isCommand ? 2 : 0), option), option}, recipe);
    while (option != line.end()) {
        const auto next = std::find_if(option + 1, line.end(), startsOption);
        const std::string text = joined({option, next}, " ");
        const std::size_t start = std::min(text.find_first_not_of('-'), text.size());
        const std::size_t end = std::min(text.find_first_of(" ="), text.size());
        const std::string name = text.substr(start, end - start);
        if (isGameOption(name)) {
            recipe.options.emplace(name, text.substr(std::min(end + 1, text.size())));
        } else if (!isCommand || (name != "o" && name != "output" && findOption(line[1], name) == nullptr)) {
            throw UsageError(fmt::format("{} is not an option of a game", inQuotes(name)));
        }
        option = next;
    }
    if (!isCommand && !recipe.options.contains("board") && !recipe.options.contains("preset"))
        recipe.options.emplace("board", boardNames()[static_cast<std::size_t>(board)]);
    return readSubject(recipe).simulation.game();
}

}  // namespace

std::vector<Game> readGameList(const std::filesystem::path& path, BoardKind board) {
    std::vector<Game> games;
    std::int64_t number = 0;
    for (const std::string& text : split(replaced(replaced(readTextFile(path), "\r\n", "\n"), "\r", "\n"), '\n')) {
        ++number;
        try {
            if (const std::vector<std::string> line = wordsOf(text); !line.empty())
                games.push_back(gameIn(line, board));
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{}:{}: {}", path.string(), number, error.what()));
        }
    }
    if (games.empty()) throw UsageError(fmt::format("{} lists no game", inQuotes(path.string())));
    return games;
}

Recipe gameRecipe(const Game& game) {
    Recipe recipe = recipeOf(Job(Render{.subject = {game}}));
    std::erase_if(recipe.options, [](const auto& option) { return !isGameOption(option.first); });
    return recipe;
}

std::string piecesText(const std::vector<Piece>& pieces) {
    std::vector<std::string> names;
    for (const Piece& each : pieces) names.push_back(each.name);
    return joined(names, ",");
}

}  // namespace whorl
