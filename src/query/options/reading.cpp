#include "query/options/job.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/catalogue.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
#include "query/options/simulations.hpp"
#include "raster/palette_file.hpp"

namespace whorl {
namespace {

void checkNames(const Recipe& recipe) {
    for (auto given = recipe.options.begin(); given != recipe.options.end();
         given = recipe.options.upper_bound(given->first)) {
        const std::string& name = given->first;
        if (optionNamed(recipe.command, name).kind != Option::Kind::repeated && recipe.options.count(name) > 1) {
            throw OptionError("--" + name, " is given more than once");
        }
    }
    for (std::vector<std::string> given : exclusiveOptions()) {
        std::erase_if(given, [&](const std::string& name) {
            return !recipe.options.contains(name) || valueOf(recipe, name) == "false";
        });
        if (given.size() > 1) throw OptionError("--" + joined(given, " and --"), " cannot be used together; give one");
    }
    for (const Option* const option : optionsOf(recipe.command)) {
        if (option->kind == Option::Kind::positional && !recipe.options.contains(std::string(option->name))) {
            throw UsageError(fmt::format("{} needs its {}: {}", recipe.command, option->name, option->argument));
        }
    }
}

JobDraft draftOf(const Recipe& recipe) {
    JobDraft draft = JobDraft::blank(recipe.command);
    if (folded(valueOf(recipe, "rule")) == "mex") draft.game.pieces.resize(1);
    for (const Option* const option : optionsOf(recipe.command)) {
        const auto [first, last] = recipe.options.equal_range(std::string(option->name));
        for (auto given = first; given != last; ++given) readOption(*option, draft, given->second);
    }
    return draft;
}

/// If the recipe says how many there are.
std::optional<std::size_t> playersIn(const Recipe& recipe) {
    Recipe seats{recipe.command};
    for (const char* const name : {"pieces", "teams"}) {
        if (recipe.options.contains(name)) seats.options.emplace(name, valueOf(recipe, name));
    }
    return seats.options.empty() ? std::nullopt : std::optional<std::size_t>(draftOf(seats).game.players());
}

/// A preset's attack matrix goes only with its number of players.
Recipe withPresetSpeltOut(Recipe recipe) {
    if (!recipe.options.contains("preset")) return recipe;
    const CatalogueEntry& preset = presetNamed(valueOf(recipe, "preset"));
    recipe.options.erase("preset");
    for (const auto& [name, value] : preset.gameOptions()) {
        const std::size_t rows = split(value, ',').size();
        const bool misfit = name == "attacks" && playersIn(recipe).value_or(rows) != rows;
        if (!recipe.options.contains(name) && !misfit) recipe.options.emplace(name, value);
    }
    return recipe;
}

/// Replaces some options by what the job that they give would write.
void respell(Recipe& recipe, std::initializer_list<const char*> names) {
    JobDraft draft = draftOf(recipe);
    draft.part<Subject>().simulation = draft.game;
    completed(draft.job);  // so that a fault is put down to what was given
    for (const char* const name : names) {
        recipe.options.erase(name);
        for (const std::string& value : optionNamed(recipe.command, name).write(draft))
            recipe.options.emplace(name, value);
    }
}

void forEachPanel(Recipe& recipe, const std::function<void(std::string& panel)>& visit) {
    const auto [first, last] = recipe.options.equal_range("panel");
    std::size_t index = 0;
    for (auto given = first; given != last; ++given) {
        inPanel(index++, [&] {
            if (decodeRecipe(given->second).options.contains("panel")) throw UsageError("'plate' is no kind of panel");
            visit(given->second);
        });
    }
}

Job jobOf(const Recipe& given, const Simulator& simulator) {
    checkNames(given);
    Recipe recipe = withPresetSpeltOut(given);
    JobDraft draft = draftOf(recipe);
    if (Subject* const subject = partOf<Subject>(draft.job)) subject->simulation = simulator(draft.game);
    forEachPanel(recipe, [&](const std::string& panel) {
        draft.part<Plate>().panels.push_back(jobOf(decodeRecipe(panel), simulator));
    });
    return draft.job;
}

}  // namespace

Recipe standalone(Recipe recipe) {
    checkNames(recipe);
    recipe = withPresetSpeltOut(recipe);
    if (isPalettePath(valueOf(recipe, "palette"))) respell(recipe, {"palette", "colours", "background"});
    // The command line refuses a size such as 4k, which stored recipes may have.
    for (const char* const name : {"fit", "size"}) {
        if (folded(valueOf(recipe, name)).ends_with('k')) respell(recipe, {name});
    }
    forEachPanel(recipe, [](std::string& panel) { panel = encodeRecipe(standalone(decodeRecipe(panel))); });
    return recipe;
}

Job readJob(const Recipe& recipe, const Simulator& simulator) {
    return completed(jobOf({kindNamed(recipe.command).command, recipe.options}, sharing(simulator)));
}

Subject readSubject(const Recipe& recipe, const Simulator& simulator) {
    if (findOption(recipe.command, "pieces") == nullptr)
        throw UsageError(fmt::format("{} plays no game", inQuotes(recipe.command)));
    return *partOf<Subject>(completed(jobOf(recipe, sharing(simulator))));
}

Game preset(std::string_view name) { return readSubject({"terms", {{"preset", std::string(name)}}}).simulation.game(); }

// Each value is read back, so a job has the limits that its options have.
Recipe recipeOf(const Job& job) {
    Recipe recipe{kindOf(job).command};
    const Subject* const subject = partOf<Subject>(job);
    JobDraft draft{subject != nullptr ? subject->simulation.game() : Game{}, job};
    JobDraft blank = JobDraft::blank(recipe.command);
    if (!hasPlayers(draft.game)) blank.game.pieces.resize(1);
    for (const Option* const option : optionsOf(recipe.command)) {
        const std::vector<std::string> values = option->write(draft);
        if (option->kind != Option::Kind::positional && values == option->write(blank)) continue;
        for (const std::string& value : values) recipe.options.emplace(option->name, value);
    }
    draftOf(recipe);
    return recipe;
}

}  // namespace whorl
